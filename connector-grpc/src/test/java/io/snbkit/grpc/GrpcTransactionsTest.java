package io.snbkit.grpc;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.RemoteTransactionContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"grpc", "grpc-stream"})
class GrpcTransactionsTest extends RemoteTransactionContract {
  @Parameter String transport;

  @Override
  protected String serve(Backend backend) {
    return closing(SnbServer.start(backend, ServerOptions.FREE_PORTS)).grpcUrl()
        + "?transport="
        + transport;
  }
}
