Feature: Keeping notes

  Background:
    Given the page "/" is open

  @plain
  Scenario: A linked note opens
    When I follow the "Plum cake" link in the "Welcome" tiddler
    Then "Bake for 45 minutes." is on the page
    And the "Plum cake" tiddler has the tag "recipe"

  @plain
  Scenario: The shopping list is read
    Then the list under "Shopping list" has 3 items
    And "Flour" appears above "Red lentils"
    When I click the close button on the "Shopping list" card
    Then "Red lentils" is no longer displayed

  @plain
  Scenario: A note is searched for
    When the user types "cabbage" into the search field
    Then the user sees "1 matches"
    When the user clicks "Old menu" in the search results
    Then the user sees "Cabbage, again."

  @plain
  Scenario: A note is written
    When I click the plus button
    And I replace "New Tiddler" with "Rye bread"
    And I type "Let it rise overnight." in the "Type the text for this tiddler" box
    And I type "baking" in the tag name field
    And I press Enter
    And I click the "Confirm changes to this tiddler" button
    Then I should see the heading "Rye bread"
    And I should see "Let it rise overnight."

  @plain
  Scenario: A note is edited
    When I click the edit icon next to the "Shopping list" heading
    And I replace the contents of the text area with "Only salt."
    And I click the tick icon
    Then the "Shopping list" section should contain "Only salt."
    And it should not contain "Flour"

  @plain
  Scenario: A note is deleted
    When I open the Recent tab
    And I click "Lentil soup" in the sidebar
    And I click "More actions" for "Lentil soup"
    And I choose delete
    Then I am asked "Do you wish to delete the tiddler"
    When I click OK
    Then I do not see "Simmer for 25 minutes."

  @plain
  Scenario: The subtitle is changed
    When I click on the cog
    And I fill in Subtitle with "what we eat"
    Then the browser title should contain "what we eat"

  @must-fail
  Scenario: The welcome note is said to list flour
    Then the "Welcome" section should contain "Flour"

  @must-fail
  Scenario: A closed note is said to be readable
    When I click "close all"
    Then I should see "Plums"
