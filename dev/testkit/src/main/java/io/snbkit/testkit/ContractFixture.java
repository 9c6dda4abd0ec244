package io.snbkit.testkit;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;

/** What each part of the contract is given. */
interface ContractFixture {
  /** The test's graph, to be filled in before the client is asked for. */
  Scenario given();

  /** A client of a fresh backend that holds the graph. */
  SnbClient client(Semantics semantics);

  default SnbClient client() {
    return client(Semantics.AUDIT);
  }
}
