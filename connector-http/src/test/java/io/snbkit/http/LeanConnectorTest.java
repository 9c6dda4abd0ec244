package io.snbkit.http;

import io.snbkit.testkit.Slow;

/** The same contract over the connector's other transport. */
@Slow
class LeanConnectorTest extends HttpConnectorTest {
  @Override
  protected String transport() {
    return "http-lean";
  }
}
