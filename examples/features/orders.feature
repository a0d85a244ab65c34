Feature: Orders

  Background:
    Given I send a POST request to "/api/orders" with the body:
      | customer | Robin ${unique} |
      | item     | Clay Pot        |
    And the response status should be 201
    And I remember the response field "id" as "order"
    And I am on "/login"
    And I log in as "ada@example.com" with password "${SHOP_PASSWORD}"
    And I click Orders

  Scenario: Ship an order
    When I click Ship in the row of "Robin ${unique}"
    Then the row "Robin ${unique}" should contain "Shipped"
    When I send a GET request to "/api/orders/${order}"
    Then the response field "status" should be "Shipped"

  Scenario: Cancel an order
    When I click Cancel in the row of "Robin ${unique}"
    And I accept the dialog
    Then the row "Robin ${unique}" should contain "Cancelled"
