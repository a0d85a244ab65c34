Feature: Editing the harbour's site

  Background:
    Given I am on "/admin/"
    And I enter "admin" in the Username field
    And I enter "${ADMIN_PASSWORD}" as Password
    And I click on Sign in button

  @plain
  Scenario: Pages are browsed and searched
    When the user clicks "Pages" in the sidebar
    And the user clicks on Home
    Then the "Winter storage" row should contain "DRAFT"
    When the user types "ferry" into the search box
    Then the user should no longer see "Harbour fees"
    And the table should have 1 row
    And the user should see a link "Ferry times"

  @plain
  Scenario: An article is drafted
    When I go to "/admin/pages/3/add_subpage/"
    And I follow "Article"
    And I fill in "Title" with "Crane hire"
    And I set Date to "2031-04-12"
    And I type "The crane lifts ten tonnes." into the Body field
    And I press "Save draft"
    Then I should see "Page 'Crane hire' created."
    And the "Date" field should have the value "2031-04-12"

  @plain
  Scenario: A draft is published from the list
    When open "/admin/pages/3/"
    And hover over 'Winter storage'
    And check the checkbox in the 'Winter storage' row
    Then '1 page selected' is shown
    When click Publish
    And click 'Yes, publish'
    Then the 'Winter storage' row should show 'LIVE'

  @plain
  Scenario: A page is deleted from its menu
    When I visit "/admin/pages/3/"
    And I click the "..." button in the "Old news" row
    And I click "Delete"
    Then I should see "Are you sure you want to delete this page?"
    When I click the "Yes, delete it" button
    Then there should be no "Old news" link
    And I should see "Harbour fees"

  @plain
  Scenario: An editor gets an account
    When user clicks Settings
    And user clicks on the Users link
    And user clicks Add a user
    And user fills in the following:
      | Username              | dora              |
      | Email                 | dora@example.test |
      | First Name            | Dora              |
      | Last Name             | Example           |
      | Password              | ${ADMIN_PASSWORD} |
      | Password confirmation | ${ADMIN_PASSWORD} |
    And user clicks the Roles tab
    And user ticks Editors
    And user clicks Create button
    Then the row for "Dora Example" should contain "Active"
    And "4 users" is displayed

  @plain
  Scenario: A temporary redirect leads to a page
    When I navigate to "/admin/redirects/"
    And I click "Add redirect"
    And I fill in "Redirect from" with "/start"
    And I uncheck "Permanent"
    And I click "Choose a page"
    And I click "Home" in the dialog
    And I press "Create"
    Then I should see "TEMPORARY" in the "/start" row
    But I should not see "TEMPORARY" in the "/boats" row

  @plain
  Scenario: A document is uploaded
    When the user follows "Documents"
    And the user clicks on "Add a document"
    And the user attaches the file "fixtures/tides.txt" to "Or choose from your computer"
    Then the message "Upload successful" appears
    When the user replaces "tides" with "Tide table"
    And the user clicks the Update button
    Then the user will see "Document updated"

  @plain
  Scenario: Users are sorted by username
    When I open "/admin/users/"
    And I click the Username column header
    Then the URL should contain "ordering="
    And the last row of the table should contain "Piet Bakker"
    When I click "admin" in the sidebar
    And I click Log out
    Then the "Sign in to Wagtail" heading is displayed

  @must-fail
  Scenario: Nora is an administrator
    When I visit "/admin/users/"
    Then I should see "nora" in the "Nora Lind" row
    And I should see "Admin" in the "Nora Lind" row

  @must-fail
  Scenario: Publish is offered without opening the menu
    When I go to "/admin/pages/4/edit/"
    Then I should see the "Save draft" button
    And I should see the "Publish" button

  @must-fail
  Scenario: New redirects are temporary
    When I go to "/admin/redirects/add/"
    Then "All sites" should be selected in the "From site" dropdown
    And the Permanent checkbox is not checked
