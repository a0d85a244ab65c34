Feature: Logging in

  Background:
    Given I am on "/login"

  @smoke
  Scenario: Log in and out
    When I type "ada@example.com" into Email
    And I type "${SHOP_PASSWORD}" into Password
    And I click the Log in button
    Then I should see "Hello, Ada"
    When I click Log out
    Then I should see "See you soon."
    And I should not see "Hello, Ada"

  Scenario: An unknown email is refused
    When I type "nobody@example.com" into Email
    And I type "${SHOP_PASSWORD}" into Password
    And I click the Log in button
    Then I should see "Wrong email or password."
