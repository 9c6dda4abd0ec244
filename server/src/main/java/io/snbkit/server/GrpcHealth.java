package io.snbkit.server;

import io.grpc.Status;
import io.grpc.health.v1.HealthCheckRequest;
import io.grpc.health.v1.HealthCheckResponse;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import io.grpc.health.v1.HealthGrpc;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Serves gRPC's standard health service, with the statuses that {@link Health} finds. */
final class GrpcHealth extends HealthGrpc.HealthImplBase {
  private static final Executor IN_A_SECOND =
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

  private final Health health;
  private final Set<String> services = ConcurrentHashMap.newKeySet();
  // Each watcher maps to the status that it was told last, or to UNKNOWN before the first.
  private final Map<StreamObserver<HealthCheckResponse>, ServingStatus> watchers = new HashMap<>();

  GrpcHealth(Health health) {
    this.health = health;
    // The empty name stands for the whole server.
    addService("");
  }

  void addService(String service) {
    services.add(service);
  }

  @Override
  public void check(HealthCheckRequest request, StreamObserver<HealthCheckResponse> answer) {
    if (!services.contains(request.getService())) {
      answer.onError(Status.NOT_FOUND.withDescription("unknown service").asException());
      return;
    }
    // With a handler set, answering a caller who has gone is no error.
    ((ServerCallStreamObserver<HealthCheckResponse>) answer).setOnCancelHandler(() -> {});
    withStatus(
        status -> {
          answer.onNext(response(status));
          answer.onCompleted();
        });
  }

  @Override
  public void watch(HealthCheckRequest request, StreamObserver<HealthCheckResponse> watcher) {
    ((ServerCallStreamObserver<HealthCheckResponse>) watcher)
        .setOnCancelHandler(() -> forget(watcher));
    if (!services.contains(request.getService())) {
      watcher.onNext(response(ServingStatus.SERVICE_UNKNOWN));
      return;
    }
    synchronized (this) {
      watchers.put(watcher, ServingStatus.UNKNOWN);
    }
    poll(watcher);
  }

  private void poll(StreamObserver<HealthCheckResponse> watcher) {
    withStatus(
        status -> {
          if (sendIfChanged(watcher, status)) {
            IN_A_SECOND.execute(() -> poll(watcher));
          }
        });
  }

  /** Sends the status if it has changed, and returns whether the watcher is still there. */
  private synchronized boolean sendIfChanged(
      StreamObserver<HealthCheckResponse> watcher, ServingStatus status) {
    ServingStatus last = watchers.replace(watcher, status);
    if (last != null && last != status) {
      watcher.onNext(response(status));
    }
    return last != null;
  }

  private synchronized void forget(StreamObserver<HealthCheckResponse> watcher) {
    watchers.remove(watcher);
  }

  /** Tells the watchers that nothing is served, and ends their calls. */
  synchronized void stop() {
    for (StreamObserver<HealthCheckResponse> watcher : List.copyOf(watchers.keySet())) {
      sendIfChanged(watcher, ServingStatus.NOT_SERVING);
      forget(watcher);
      watcher.onCompleted();
    }
  }

  private void withStatus(Consumer<ServingStatus> action) {
    health.check(
        failure ->
            action.accept(failure.isEmpty() ? ServingStatus.SERVING : ServingStatus.NOT_SERVING));
  }

  private static HealthCheckResponse response(ServingStatus status) {
    return HealthCheckResponse.newBuilder().setStatus(status).build();
  }
}
