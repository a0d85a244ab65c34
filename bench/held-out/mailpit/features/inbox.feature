Feature: Reading caught mail

  Background:
    Given I open the application

  @plain
  Scenario: Searching narrows the inbox
    When I type "invoice" in the Search mailbox box and press Enter
    Then I should see "Invoice 1041" and "Invoice 1042"
    And "Lunch on Thursday" is no longer listed
    And the URL should end with "q=invoice"

  @plain
  Scenario: The search button works too
    When user enters noodle in search bar
    And user clicks on the search icon
    Then user should be able to see "Bo Tanaka"
    And user should not be able to see "Ada Lind"

  @plain
  Scenario: A tag filters the inbox
    When I click "billing" in the sidebar
    Then the text "1-2 of 2" is displayed
    And "Invoice 1042" comes before "Invoice 1041"

  @plain
  Scenario: A message is read
    When I open the "Lunch on Thursday" message
    Then the Subject should be "Lunch on Thursday"
    And I see "The noodle bar at noon?" inside the iframe
    When I switch to the Headers tab
    And I type "return" in Filter headers
    Then I should see "Return-Path"
    And I should not see "Mime-Version"

  @plain
  Scenario: An attachment is opened
    When I click on "Quarterly report"
    And I click the Download dropdown
    And I click "figures.csv" in the menu
    And I switch to the new tab
    Then the page contains "Q1,4100"

  @plain
  Scenario: Deleting everything is called off
    When I click Delete all
    Then a modal titled "Delete all messages?" is displayed
    When I click Cancel in the modal
    Then the modal should be closed
    And I still see "Welcome aboard"

  @plain
  Scenario: Junk is deleted
    When the user clicks the email "You won a yacht"
    And the user clicks on Delete button
    And the user clicks on Return to inbox
    Then the page does not show "Prize Desk"
    And the page shows "1-5 of 5"

  @plain
  Scenario: A message is tagged
    When I click "Invoice 1041"
    And I type "paid" into the Tags field
    And I press the Enter key
    And I go back
    Then a "paid" link should appear

  @plain
  Scenario: The settings open and close
    When I click the gear icon
    Then the "Settings" dialog opens
    When I close the dialog
    Then the "Settings" dialog is not visible

  @plain
  Scenario: The page size is changed
    When I select "25" from the dropdown
    Then the URL includes "limit=25"

  @must-fail
  Scenario: The lunch mail is said to be about billing
    Then the "Invoice 1042" message should contain "billing"
    And the "Lunch on Thursday" message should contain "billing"

  @must-fail
  Scenario: A message body is said not to hold its own text
    When I click "Welcome aboard"
    Then I should not see "third floor"

  @must-fail
  Scenario: The closed dialog's text is said to be shown
    Then I should see "Delete all messages?"
