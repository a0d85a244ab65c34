Feature: Orders in the database
  SHOP_DATABASE and DATABASE_URL must name the same database. See examples/README.md.

  Scenario: An order made by API and shipped on the page is shipped in the database
    Given I send a POST request to "/api/orders" with the body:
      | customer | Robin ${unique} |
      | item     | Clay Pot        |
    And the response status should be 201
    And I am on "/login"
    And I log in as "ada@example.com" with password "${SHOP_PASSWORD}"
    And I click Orders
    When I click Ship in the row of "Robin ${unique}"
    Then the row "Robin ${unique}" should contain "Shipped"
    When I run the SQL "SELECT status FROM orders WHERE customer = ?" with the parameter "Robin ${unique}"
    Then the query should return "Shipped"
