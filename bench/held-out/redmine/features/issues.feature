Feature: Tracking repairs

  Background:
    Given the user navigates to "/login"
    And the user fills in "Login" with "admin"
    And the user fills in "Password" with "${ADMIN_PASSWORD}"
    And the user clicks the Login button

  @plain
  Scenario: Issues are filtered and sorted
    When I click "Projects"
    And I follow "Boathouse"
    And I click the Issues tab
    And I select "Tracker" from "Add filter"
    And I click Apply
    Then the table should have 2 rows
    And I should not see "Order paint"
    When I click the Priority column header
    Then the first row of the table should contain "Roof leaks"

  @plain
  Scenario: An issue is reported
    When I go to "/projects/boathouse/issues"
    And I click on New issue
    And I choose "Feature" in the Tracker dropdown
    And I fill in the following:
      | Subject        | Build a bench |
      | Description    | By the slip.  |
      | Due date       | 2099-05-01    |
      | Estimated time | 6             |
    And I select "Nora Lind" as Assignee
    And I attach the file "fixtures/quote.txt" to "Files"
    And I press "Create"
    Then I should see "created."
    And I should see a link "quote.txt"

  @plain
  Scenario: An issue gets a note
    When user opens "/issues/2"
    And user clicks the first Edit link
    And user selects "In Progress" from the Status dropdown
    And user enters "Planed the edge" in the Notes field
    And user clicks Submit
    Then user gets the message "Successful update."
    And "Planed the edge" is displayed

  @plain
  Scenario: Priority is raised from the context menu
    When I visit "/projects/boathouse/issues"
    And I right-click "Support" in the "Order paint" row
    And I hover over "Priority" in the context menu
    And I click "Urgent"
    Then the "Order paint" row should contain "Urgent"
    But the "Door sticks" row should not contain "Urgent"

  @plain
  Scenario: A member joins the project
    When open "/projects/boathouse/settings"
    And click the 'Members' tab
    And click 'New member'
    And check 'Piet Bakker'
    And tick the Reporter checkbox under 'Roles'
    And click Add
    Then the 'Piet Bakker' row should show 'Reporter'
    And the 'New member' dialog should not be visible

  @plain
  Scenario: A member leaves
    When I open "/projects/boathouse/settings/members"
    And I click "Delete" in the "Nora Lind" row
    Then I should no longer see "Nora Lind"

  @plain
  Scenario: A wiki page is previewed and saved
    When I navigate to "/projects/regatta"
    And I click "Wiki"
    And I fill in the text area with:
      """
      h1. Course

      Round the *red* buoy twice.
      """
    And I click the "Preview" tab
    Then I should see "Round the red buoy twice."
    When I set "Comment" to "first draft"
    And I press "Save"
    Then the "Course" heading is displayed

  @plain
  Scenario: A user is locked
    When the user clicks Administration
    And the user clicks on Users
    Then the user should see 2 "Lock" links
    When the user clicks Lock in the row where Login is "piet"
    Then "piet@example.test" is not displayed
    When the user picks "locked (1)" from the Status dropdown
    Then the user should see the "Unlock" link in the "piet" row

  @must-fail
  Scenario: The kayak rack is urgent
    When I visit "/projects/boathouse/issues"
    Then the "Roof leaks" row should contain "High"
    And the "Add a kayak rack" row should contain "High"

  @must-fail
  Scenario: The administrator can lock himself out
    When I visit "/users"
    Then I should see "Lock" in the "nora" row
    When I click "Lock" in the "admin@example.net" row

  @must-fail
  Scenario: New issues have high priority
    When I go to "/projects/boathouse/issues/new"
    Then the "Private" checkbox is not checked
    And "High" should be selected in the Priority dropdown
