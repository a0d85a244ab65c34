Feature: Looking after the club's database

  Background:
    Given the user is on "/"
    And user selects "SQLite 3" as the System
    And user types admin in Username textbox
    And user provides "${ADMIN_PASSWORD}" for Password
    And user inputs "club.db" to Database field
    And user clicks the Login button

  @plain
  Scenario: The overview lists the tables
    Then the heading should read "Database: club.db"
    And the Rows column of the "boats" row should be "4"
    And the Drop button is disabled
    When I tick the box beside "old_notes"
    Then "Selected (1)" should be displayed
    And the Drop button becomes enabled

  @plain
  Scenario: Members are sorted by fee
    When I click the select link next to "members"
    And I click on the "fee" column heading
    Then the fee column should be sorted in ascending order
    And the last row should contain "Dina Okafor"
    And "Carlos Pinto" is listed above "Farah Aziz"

  @plain
  Scenario: A member joins
    When I follow "members" in the table
    And I click New item
    And I complete the form with:
      | name | Greta Holm |
      | city | Turku      |
      | fee  | 30         |
    And I click Save
    Then a message containing "has been inserted" is shown
    And the table should contain the following rows:
      | name       | city  | fee |
      | Greta Holm | Turku | 30  |

  @plain
  Scenario: One of two Anns moves
    When I click "select" next to "members"
    And I click the edit link for "Ann Berg"
    Then the city field has value "Oslo"
    When I change city to "Bergen"
    And I press the "Save" button
    Then I see "Item has been updated."
    And the row with "Ann Berg" shows "Bergen"
    And the row with "Ann Bergman" still shows "Malmo"

  @plain
  Scenario: A trip is deleted
    When the user clicks "select" beside "trips"
    And the user checks the "Mill pond" row
    And the user clicks Delete
    And the user clicks OK on the confirmation popup
    Then "1 item has been affected." appears on the page
    And the table doesn't contain "Mill pond"
    And there are 2 rows in the table

  @plain
  Scenario: A query is run
    When I open the SQL command link
    And I enter the following into the text area:
      """
      SELECT name, seats FROM boats WHERE seats > 2
      """
    And I click Execute
    Then I should see "2 rows"
    And the results table should include "Kingfisher" and "Tern"
    But I must not see "Puffin"

  @plain
  Scenario: A table is created
    When I click on the first "Create table" link
    And I key in "races" for Table name
    And I type "winner" in the first Column name field
    And I choose "text" from the first Type dropdown
    And I click the first Save button
    Then the success message "Table has been created." should be visible
    And page title contains "Table: races"

  @plain
  Scenario: The list is limited
    When I click "select" next to "members"
    And I replace the Limit with "2"
    And I click the Select button
    Then the table has exactly two rows
    And I can't see "Carlos Pinto"

  @plain
  Scenario: Dropping a table is called off
    When I check "boats"
    And I click Drop
    Then a confirmation dialog with the text "Are you sure?" appears
    When I cancel the dialog
    And I refresh the page
    Then the link "boats" is still present

  @plain
  Scenario: Logging out
    When the user hits Logout
    Then the user is shown "Logout successful."
    And the Password field is blank
    And Permanent login is not ticked

  @must-fail
  Scenario: Ann Berg is said to live in Malmo
    When I click "select" next to "members"
    Then the city of "Ann Berg" should be "Malmo"

  @must-fail
  Scenario: Boats are said to be sorted by seats
    When I click "select" next to "boats"
    Then the rows are ordered by seats ascending

  @must-fail
  Scenario: Every member is said to live in Oslo
    When I click "select" next to "members"
    Then every row should contain "Oslo"

  @must-fail
  Scenario: A fee of 200 is taken for 20
    When I click "select" next to "members"
    Then the "Dina Okafor" row should have "20" in the fee column
