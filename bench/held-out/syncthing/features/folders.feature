Feature: Looking after shared folders

  Background:
    Given the user opens "/"

  @plain
  Scenario: A folder shows its details
    When the user clicks on Recipes
    Then the "Folder Type" row should contain "Send & Receive"
    And "Laptop" is displayed in the "Remote Devices" section
    When the user clicks "Recipes"
    Then "Folder Type" should not be visible

  @plain
  Scenario: A folder is added
    When I click the "Add Folder" button
    Then the Save button should be disabled
    When I fill in the following:
      | Folder Label | Music   |
      | Folder ID    | music   |
      | Folder Path  | ~/music |
    And I press "Save"
    Then I should see "Music" in the "Folders" section
    And I should not see the "Save" button

  @plain
  Scenario: Old recipes go to the trash can
    When user clicks Recipes
    And user clicks on Edit button
    And user clicks the File Versioning tab
    And user selects "Trash Can File Versioning" from the File Versioning dropdown
    And user enters 30 in the Clean out after field
    And user clicks Save
    And user clicks Recipes
    Then user should see "Trash Can" in the "File Versioning" row

  @plain
  Scenario: Photos are shared with the laptop
    When click 'Photos'
    And click 'Edit' in the 'Photos' panel
    And open the 'Sharing' tab
    And tick the checkbox next to 'Laptop'
    And click Save
    And click 'Photos'
    Then the 'Shared With' row should show 'Laptop'

  @plain
  Scenario: Raw pictures are ignored
    When I click "Photos"
    And I click "Edit"
    And I follow "Ignore Patterns"
    And I fill in the text area with:
      """
      *.raw
      *.tmp
      """
    And I click on the Save button
    And I click "Photos"
    Then I should see "Reduced by ignore patterns"

  @plain
  Scenario: A folder is removed after confirmation
    When I click on "Taxes"
    And I click the "Edit" button
    And I click "Remove"
    Then I should see "Are you sure you want to remove folder Taxes?"
    When I click "Yes" in the "Remove Folder" dialog
    Then I should no longer see "Taxes"
    And I should see "Photos"

  @plain
  Scenario: This device is renamed
    When the user clicks on Actions
    And the user clicks Settings
    And the user sets "Device Name" to "Attic server"
    And the user clicks on the GUI tab
    Then the "Start Browser" checkbox is checked
    And "Default" should be selected in the GUI Theme dropdown
    When the user unchecks Start Browser
    And the user hits the Save button
    Then verify that "Attic server" is visible in the "This Device" section
    And the page title should contain "Attic server"

  @plain
  Scenario: One folder is paused
    When I click "Recipes"
    And I click the "Pause" button
    Then I should see "Paused" next to "Recipes"
    And I should see the "Resume All" button in the "Folders" section
    But I should not see "Paused" in the "Photos" panel

  @must-fail
  Scenario: Recipes only sends
    When I click "Recipes"
    Then I should see "Random" in the "File Pull Order" row
    And the "Folder Type" row should contain "Send Only"

  @must-fail
  Scenario: The interface uses HTTPS
    When I click "Actions"
    And I click "Settings"
    And I click "GUI"
    Then the "GUI Authentication User" field should be empty
    And "Use HTTPS for GUI" should be checked

  @must-fail
  Scenario: A new folder can be removed before it is saved
    When I press "Add Folder"
    And I type "Drafts" into "Folder Label"
    And I click the "Remove" button
