Feature: Running a load test

  Background:
    Given I visit "/fresh"

  @plain
  Scenario: The form has its defaults
    Then the "Start new load test" heading is displayed
    And "Default" should be selected in the Shape Class dropdown
    And the Host field should be empty
    And the checkbox next to "Buyer" is checked
    But I should not see the "Run time" field
    When I click "Advanced options"
    Then I should see the "Run time" field

  @plain
  Scenario: Only readers are started
    When I uncheck the checkbox in the "Buyer" row
    And I fill in "Number of users" with "2"
    And I set "Ramp up" to "5"
    And I press "Start"
    Then the "/catalogue" row should contain "512"
    And I should not see "/checkout"

  @plain
  Scenario: Failures are listed
    When the user enters 2 in the Number of users field
    And the user clicks on Start button
    And the user clicks the Failures tab
    Then the user should see "Card declined" in the "/checkout" row
    And the table should have 1 row

  @plain
  Scenario: A run is enlarged and stopped
    When click Start
    And click Edit
    And fill in the following in the 'Edit running load test' dialog:
      | Number of users | 4  |
      | Ramp up         | 10 |
    And click Update
    Then 'Edit running load test' should disappear
    When click the Stop button
    Then 'STOPPED' is shown
    And there should be no 'Stop' button

  @plain
  Scenario: A column is hidden
    When I click "Start"
    Then I should see the "Median (ms)" column header
    When I click the columns icon
    And I turn off "Median (ms)"
    And I press Escape
    Then I should not see "Median (ms)"
    And I should see "Average (ms)" in the table

  @plain
  Scenario: The ratio follows the chosen classes
    When user unticks the checkbox beside "Reader"
    And user clicks Start
    And user clicks on Current Ratio
    Then user should see "100.0% Buyer" under "Total Ratio"
    And the "Current Ratio" tab should be selected

  @plain
  Scenario: Statistics are downloaded
    When I click the "Start" button
    And I open the "Download Data" tab
    And I follow "Download requests CSV"
    Then the downloaded file should contain "Aggregated"
    When I click "About"
    Then I should see "2.32.4" in the "Version" section
    When I close the dialog
    Then "Need help getting started?" is not visible

  @plain
  Scenario: A class gets more weight
    When the user clicks the gear icon in the "Reader" row
    Then "Reader Settings" is displayed
    When the user sets Weight to "3"
    And the user hits the Save button
    And the user refreshes the page
    And the user clicks the gear icon next to "Reader"
    Then the Weight field should have the value "3"

  @must-fail
  Scenario: A test can be stopped before it starts
    Then I should see "READY"
    When I click the "Stop" button

  @must-fail
  Scenario: Unticking one class unticks the other
    When I uncheck the checkbox next to "Buyer"
    Then the checkbox in the "Buyer" row should not be checked
    And the checkbox in the "Reader" row should not be checked

  @must-fail
  Scenario: Checkout is as quick as the catalogue
    When I fill in "Number of users" with "2"
    And I click "Start"
    Then I should see "512" in the "/catalogue" row
    And I should see "512" in the "/checkout" row
