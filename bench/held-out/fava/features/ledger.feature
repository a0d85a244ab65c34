Feature: Keeping the club's books

  Background:
    Given I navigate to "/"

  @plain
  Scenario: The income statement is narrowed to one year
    Then the "Paint" row should contain "109.50"
    When I type "2023" into "Time"
    And I press Enter
    Then I should see "85.50" in the "Paint" row
    And the URL should contain "time=2023"
    But I should not see "60.00" in the "Fuel" row

  @plain
  Scenario: The journal is filtered by a tag
    When the user clicks on the Journal link
    And the user clicks "#repairs" in the "Varnish" row
    Then "Diesel" should disappear
    And the text "Chandlery" should appear twice
    When the user clears the Filter by tag field
    And the user hits the Enter key
    Then "Diesel" is displayed

  @plain
  Scenario: Postings are shown on demand
    When user clicks Journal
    Then user should not see "Expenses:Fuel"
    When user clicks on Postings button
    Then verify that "Expenses:Fuel" is visible
    When user clicks the Transaction button
    Then user does not see "Hull paint"

  @plain
  Scenario: A query is run and downloaded
    When I click "Query" in the sidebar
    And I type "select distinct payee" into the query editor
    And I click Submit
    Then the table should have 3 rows
    When I click the payee column header
    Then I should see "Marina" in the table
    When I click "CSV"
    Then the downloaded file should contain "Chandlery"

  @plain
  Scenario: A note is added
    When I follow "Journal"
    And I click "+" next to "Editor"
    And I click the "Note" button in the dialog
    And I fill in "Account" with "Assets:Cash" in the dialog
    And I enter "Counted the tin" in the text area
    And I press "Save"
    Then I should see "Note" in the "Counted the tin" row

  @plain
  Scenario: A transaction is added
    When open "/club/journal/#add-transaction"
    And enter 'Bakery' as Payee
    And enter 'Buns for the crew' as Narration
    And set the date field to '2024-08-01'
    And click Save
    Then 'Buns for the crew' is shown
    And the 'Bakery' row should show '2024-08-01'

  @plain
  Scenario: An account is opened from the balance sheet
    When the user follows "Balance Sheet"
    And the user clicks on Bank
    Then the page title should contain "Assets:Bank"
    And the row for "Diesel" should contain "1054.50 EUR"
    When the user types "Fuel" in the Go to account box
    And the user picks "Expenses:Fuel" from the suggestions
    Then the URL should contain "Expenses:Fuel"

  @plain
  Scenario: Statistics count the entries
    When I click on Statistics
    Then I should see the heading "Entries per Type"
    And the "Open" row in the "Entries per Type" table should contain "5"
    And I should not see "Income:Fees" in the "Update Activity" table
    When I click "Assets:Cash" under "Update Activity"
    Then I should see "Varnish"
    And I should not see "Diesel"

  @must-fail
  Scenario: Fuel cost as much as paint
    Then I should see "60.00" in the "Fuel" row
    And I should see "109.50" in the "Fuel" row

  @must-fail
  Scenario: Openings are listed in the journal from the start
    When I follow "Journal"
    Then I should see "Yearly fees"
    And I should see "2023-01-01"

  @must-fail
  Scenario: An untouched ledger can be saved
    When I click "Editor"
    Then I should see "operating_currency"
    And the "Save" button should be enabled
