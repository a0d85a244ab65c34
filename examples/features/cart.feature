Feature: Buying

  Background:
    Given I am on "/"
    And I click "Add to cart" in the row of "Stoneware Mug"

  Scenario: The cart adds up
    When I click "Add to cart" in the row of "Copper Kettle"
    And I click the Cart link
    Then I should see "Total: $60.00"
    When I click Remove in the row of "Copper Kettle"
    Then I should see "Total: $12.00"
    And the row "Stoneware Mug" should contain "$12.00"

  @smoke
  Scenario: Place an order
    When I click the Cart link
    And I click Checkout
    And I fill in the form with:
      | Full name | Ada Marsh      |
      | Street    | 12 Engine Lane |
      | City      | Bern           |
    And I select "Switzerland" from Country
    And I check Gift wrap
    And I click Place order
    Then I should see the heading "Thank you"
    And I should see "Ada Marsh, Bern, Switzerland"
    And I should see "Gift paper"
