Feature: Editing flows

  Background:
    Given the user launches "/"
    And the user waits for "Morning tick" to be visible

  @plain
  Scenario: The palette is filtered
    When the user types "dela" in the filter nodes field
    Then "delay" is visible in the palette
    And "link call" is hidden

  @plain
  Scenario: Flows are switched
    When I click the "Garage" tab
    Then the node "Hold the light" is displayed
    And I no longer see "Log reading"

  @plain
  Scenario: A node is renamed and deployed
    When I double click the "Log reading" node
    And I clear the Name field
    And I type "Log moisture" in it
    And I click Done
    And I click Deploy
    Then a notification "Successfully deployed" appears

  @plain
  Scenario: A flow is renamed
    When I double-click on the "Garage door" tab
    Then the Name input contains "Garage door"
    When I overwrite Name with "Front gate"
    And I click the Done button
    And I press Deploy
    Then I should see "Successfully deployed"

  @plain
  Scenario: An edit is cancelled
    When I double click on "Morning tick"
    And I tick "Inject once after"
    And I select "interval" for Repeat
    Then "every" should be visible
    When I click Cancel
    Then "Edit inject node" disappears

  @plain
  Scenario: The import dialog opens from the menu
    When I click the hamburger menu
    And I select Import
    Then the "Import nodes" dialog is shown
    And the Import button should be disabled
    When I press Escape
    Then the dialog is gone

  @plain
  Scenario: A flow is added
    When I click the "+" button next to the tabs
    Then a tab named "Flow 1" should exist

  @must-fail
  Scenario: Another flow's node is said to be shown
    Then I should see "Hold the light"

  @must-fail
  Scenario: The node is said to have another name
    When I double click on "Morning tick"
    Then the Name field should equal "Morning"
