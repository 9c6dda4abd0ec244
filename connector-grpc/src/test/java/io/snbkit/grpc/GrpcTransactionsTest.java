package io.snbkit.grpc;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.RemoteTransactionContract;

class GrpcTransactionsTest extends RemoteTransactionContract {
  @Override
  protected String serve(Backend backend) {
    return closing(SnbServer.start(backend, ServerOptions.FREE_PORTS)).grpcUrl();
  }
}
