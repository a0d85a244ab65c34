Feature: Reading and editing the harbour wiki

  @plain
  Scenario: A table is sorted
    Given I am on "/index.php/Moorings"
    When I click on the Fee header
    Then the table is sorted by Fee from low to high
    And the first row is "Cedar"
    And the Length of "Birch" is 8

  @plain
  Scenario: A suggestion is taken
    Given I am on "/index.php/Ferry"
    When I type "Nor" in the search box
    And I pick "North quay" from the suggestions
    Then the main heading says "North quay"
    And the URL ends with "North_quay"

  @plain
  Scenario: The history is read
    Given I am on "/index.php/Ferry"
    When I select the View history tab
    Then the page title contains "Revision history"
    When I click "What links here" under Tools
    Then I should see "No pages link to"

  @plain
  Scenario: One section is edited
    Given I am on "/index.php/Moorings"
    When I click edit next to the "Hours" heading
    And I append " It closes at noon." to the text area
    And I enter "closing time" as the summary
    And I click Show preview
    Then I should see "Remember that this is only a preview."
    When I click Save changes
    Then the "Hours" section contains "It closes at noon."
    But the "Fees" section does not contain "noon"

  @plain
  Scenario: A wrong password is refused
    Given the visitor opens "/index.php/Ferry"
    When the visitor clicks Log in
    And the visitor enters username "Nobody" and password "not-the-one-42"
    And the visitor submits the form
    Then an error saying "Incorrect username or password entered." is displayed
    And the Username field still contains "Nobody"

  @plain
  Scenario: Spam is deleted
    Given I am on "/index.php?title=Special:UserLogin&returnto=Spam"
    And I log in with username "Admin" and password "${ADMIN_PASSWORD}"
    When I hover over More
    And I click Delete
    And I select "Vandalism" from the Reason dropdown
    And I clear the Other/additional reason field
    And I click the Delete page button
    Then I should see "has been deleted"

  @plain
  Scenario: A page is moved without a redirect
    Given I am on "/index.php?title=Special:UserLogin&returnto=Special:MovePage/Ferry"
    And I log in with username "Admin" and password "${ADMIN_PASSWORD}"
    Then "Leave a redirect behind" is checked by default
    When I change the New title to "Ferry times"
    And I untick "Leave a redirect behind"
    And I press Move page
    Then the heading "Move succeeded" appears

  @plain
  Scenario: Preferences are saved
    Given I am on "/index.php?title=Special:UserLogin&returnto=Special:Preferences"
    And I log in with username "Admin" and password "${ADMIN_PASSWORD}"
    Then the Save button is greyed out
    When I type "Harbour Master" in Real name
    And I go to the Editing tab
    And I check "Mark all edits minor by default"
    And I click Save
    Then I should see "Your preferences have been saved."

  @must-fail
  Scenario: Birch is said to cost 14
    Given I am on "/index.php/Moorings"
    Then the Fee for "Birch" should be "14"

  @must-fail
  Scenario: The fees are said to be in order
    Given I am on "/index.php/Moorings"
    Then the Fee column is in ascending order

  @must-fail
  Scenario: A visitor is said to be offered deletion
    Given I am on "/index.php/Spam"
    Then there is a Delete link
