Feature: Keeping notes

  Background:
    Given I am on "/login"
    And I type "admin" into "Username"
    And I type "${ADMIN_PASSWORD}" into "Password"
    And I press "Login"

  @plain
  Scenario: Notes are found by text and by tag
    When the user enters "bowline" in the Search text field
    And the user hits the Enter key
    Then "Knots" is displayed
    But the user should not see "Fish soup"
    When the user clicks "Harbour links"
    And the user clicks on "sailing" in the "Tide tables" card
    Then the URL should contain "searchtags=sailing"
    And the user should see 2 "permalink" links

  @plain
  Scenario: A private note is posted
    When I click "Shaare"
    And I click the "Add link" button
    And I fill in the following:
      | Title       | Locker key      |
      | Description | Under the bell. |
      | Tags        | club            |
    And I tick Private
    And I press "Save"
    Then I should see "Under the bell."
    And the "Locker key" row should contain "Private"

  @plain
  Scenario: A note is edited
    When user clicks the edit icon in the "Fish soup" row
    Then the Title field should have the value "Fish soup"
    When user sets Description to "Cod, leek and dill."
    And user hits the Apply changes button
    Then user should see "Cod, leek and dill." under "Fish soup"

  @plain
  Scenario: A note is deleted after confirmation
    When I click the trash icon of "Old timetable"
    And I accept the confirmation
    Then I should no longer see "Out of date."
    And I should see a link "Knots"

  @plain
  Scenario: A note is made private from the list
    When check the checkbox in the 'Tide tables' row
    And click 'Set private'
    Then the 'Tide tables' row should show 'Private'
    But the 'Knots' row should not show 'Private'

  @plain
  Scenario: A tag is renamed
    When I follow "Tools"
    And I click on Manage tags
    And I enter "rope" as Tag
    And I enter "cordage" as New name
    And I click Rename tag
    Then I should see the message "The tag was renamed in 1 bookmark."
    When I visit "/tags/list"
    Then I should see "2" next to "sailing"
    And there should be no "rope" link

  @plain
  Scenario: Private notes are exported
    When the user opens "/admin/export"
    Then the "All" radio button should be selected
    When the user chooses "Private"
    And the user clicks Export
    Then the downloaded file should contain "Gate code"

  @plain
  Scenario: Visitors do not see private notes
    Then I should see "Gate code"
    When I click the logout icon
    Then I should not see "Gate code"
    When I click "Tag cloud"
    Then the page title should contain "Tag cloud"
    And I should see the "food" link

  @must-fail
  Scenario: The soup is about sailing
    Then I should see "sailing" in the "Knots" row
    And I should see "sailing" in the "Fish soup" row

  @must-fail
  Scenario: Bulk actions are offered with nothing ticked
    Then I should see "Fish soup"
    And I should see "Set public"

  @must-fail
  Scenario: New notes are private
    When I go to "/admin/shaare?post="
    Then the "Tags" field should be empty
    And the "Private" checkbox should be checked
