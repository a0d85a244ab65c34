Feature: Working in a repository

  Background:
    Given I navigate to "/user/login"
    When I enter "maria" into Username or Email Address
    And I enter "${ADMIN_PASSWORD}" into Password
    And I click the Sign In button

  @plain
  Scenario: An issue is opened with a label
    When I click on maria/garden in the Repositories list
    And I go to "/maria/garden/issues"
    And I click New Issue
    And I fill Title with "Slugs in the lettuce"
    And I write "They came overnight." in the comment box
    And I select "bug" from the Labels dropdown
    And I click Create Issue
    Then the heading contains "Slugs in the lettuce"
    And I am taken to "/maria/garden/issues/5"

  @plain
  Scenario: An issue is commented on and closed
    Given I am on "/maria/garden"
    When I click the Issues tab of the repository
    And I click "Build a cold frame"
    And I type "Done on Sunday" into "Leave a comment"
    And I click on "Close with Comment"
    Then I should see a "Reopen Issue" button
    And the comment "Done on Sunday" is visible

  @plain
  Scenario: Issues are filtered and sorted
    Given I visit "/maria/garden/issues"
    When I open the Label dropdown
    And I pick "bug"
    Then "Order seed potatoes" should not be listed
    When I choose "Oldest" from the Sort menu
    Then "Hose leaks at the tap" should be displayed before "Shed door sticks"

  @plain
  Scenario: A label is deleted
    Given I visit "/maria/garden/labels"
    When I click Delete for the "stale" label
    And I click "Confirm" in the popup
    Then the message "The label has been deleted." is displayed
    And "2 labels" is shown

  @plain
  Scenario: A milestone gets a due date
    Given I browse to "/maria/garden/milestones/new"
    When I set the Title to "Harvest"
    And I set the Due Date to "2031-09-15"
    And I click the Create Milestone button
    Then I should see "has been created"
    And there is a link named "Harvest"

  @plain
  Scenario: A private repository is created
    When I click the plus icon in the header
    And I click New Repository
    And I enter the Repository Name "orchard"
    And I enable "Make repository private"
    And I select "MIT" in the License dropdown
    And I scroll down to the Create Repository button
    And I click it
    Then I land on "/maria/orchard"
    And the "Private" badge is displayed

  @plain
  Scenario: The profile is edited
    When I click on my avatar
    And I click Settings
    And I fill out the form:
      | Field     | Value       |
      | Full Name | Maria Costa |
      | Location  | Braga       |
    And I click Update Profile
    Then I get the message "Your profile has been updated."
    And Full Name should be "Maria Costa"

  @plain
  Scenario: An administrator edits one of two Toms
    When I go to "/-/admin/users"
    Then the users table has 3 rows
    And the Email Address for "tom" is "tom@example.test"
    When I click the pencil icon in the "tom" row
    And I check Disable Sign-In
    And I click "Update User Account"
    Then I should see "The user account has been updated."

  @plain
  Scenario: A repository is starred
    When I open "/maria/recipes"
    And I click the Star button
    Then the Unstar button should appear

  @must-fail
  Scenario: An idea is said to be a bug
    When I go to "/maria/garden/issues"
    Then the "Build a cold frame" issue should have the label "bug"

  @must-fail
  Scenario: Tomas is said never to be found by a search for tom
    When I go to "/-/admin/users"
    And I search for "tom"
    Then the table should have 1 row

  @must-fail
  Scenario: A new repository is said to be a template by default
    When I go to "/repo/create"
    Then the "Make repository a template" checkbox should be ticked
