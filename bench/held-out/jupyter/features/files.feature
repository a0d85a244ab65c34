Feature: Managing files

  Background:
    Given I visit "/"
    And I enter "${JUPYTER_PASSWORD}" in the "Password or token" field
    And I click the first Log in button

  @plain
  Scenario: A folder is opened
    Then the file list shows "rain.csv" and "todo.txt"
    When I double-click the "archive" folder
    Then "summary.txt" is listed
    And "rain.csv" is not listed

  @plain
  Scenario: A file is deleted
    When I tick the checkbox next to "scratch.txt"
    And I click the Delete button
    Then the dialog says "permanently delete: scratch.txt"
    When I click Delete in the dialog
    Then "scratch.txt" should be gone

  @plain
  Scenario: A file is downloaded from its context menu
    When I right-click on "rain.csv"
    And I choose Download from the context menu
    Then a file named "rain.csv" is downloaded

  @plain
  Scenario: A folder is made
    When I click New
    And I select "New Folder"
    And I type "plots" and press Enter
    Then I can see "plots" in the list

  @plain
  Scenario: A file is uploaded
    When I upload "fixtures/reminder.txt" using the Upload button
    Then "reminder.txt" shows up

  @plain
  Scenario: A file is edited in a new tab
    When I double click "todo.txt"
    And I switch to the new tab
    Then the editor contains "Buy a rain gauge."
    When I replace the text in the editor with "Buy an umbrella."
    And I click File > Save Text
    Then the page title should be "todo.txt"

  @must-fail
  Scenario: A file in a folder is said to be listed at the top
    Then I should see "todo.txt"
    And I should see "summary.txt"

  @must-fail
  Scenario: A file is given another's size
    Then the "todo.txt" row should contain "28 B"
