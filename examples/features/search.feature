Feature: Searching

  Background:
    Given I am on "/"

  Scenario Outline: Search for <words>
    When I type "<words>" into the search box
    And I click the Search button
    Then I should see "<count>"
    And I should see "<product>"
    And I should not see "Copper Kettle"

    Examples:
      | words | count      | product           |
      | mug   | 2 products | Stoneware Mug Set |
      | fern  | 1 product  | Boston Fern       |

  Scenario: Nothing is found
    When I type "bicycle" into the search box
    And I press Enter
    Then I should see "Nothing matches your search."
