package io.snbkit.server;

import io.prometheus.metrics.core.datapoints.CounterDataPoint;
import io.prometheus.metrics.core.datapoints.DistributionDataPoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;

/** Collects what {@code /metrics} shows. No label holds anything that a client has sent. */
final class Metrics {
  static final String MEDIA_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;
  static final String OK = "ok";
  static final String ABANDONED = "abandoned";

  private static final double[] BUCKET_SECONDS = {
    1e-5, 2.5e-5, 5e-5, 1e-4, 2.5e-4, 5e-4, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5,
    1, 2.5, 10, 60
  };

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Counter calls =
      Counter.builder()
          .name("snbkit_calls_total")
          .help("Calls that have ended")
          .labelNames("operation", "outcome")
          .withoutExemplars()
          .register(registry);
  private final Histogram durations =
      Histogram.builder()
          .name("snbkit_call_duration_seconds")
          .help("From a whole request to its result, for the calls that succeeded")
          .labelNames("operation")
          .classicOnly()
          .classicUpperBounds(BUCKET_SECONDS)
          .withoutExemplars()
          .register(registry);
  private final Counter refusals =
      Counter.builder()
          .name("snbkit_refused_requests_total")
          .help("Requests that were turned away before they had been read")
          .labelNames("outcome")
          .withoutExemplars()
          .register(registry);
  private final Map<String, Successes> successes = new ConcurrentHashMap<>();
  private boolean scraped;

  /**
   * The two series of an operation's successful calls, kept since finding them by label is slow.
   */
  private record Successes(CounterDataPoint calls, DistributionDataPoint durations) {}

  Metrics(AdmissionGate admission, List<CallQueue> queues, IntSupplier openTransactions) {
    GaugeWithCallback.builder()
        .name("snbkit_calls_in_flight")
        .help("Calls that are running or waiting")
        .callback(gauge -> gauge.call(admission.inFlight()))
        .register(registry);
    GaugeWithCallback.builder()
        .name("snbkit_calls_queued")
        .help("Calls that are waiting for a thread")
        .labelNames("queue")
        .callback(gauge -> queues.forEach(queue -> gauge.call(queue.queued(), queue.name())))
        .register(registry);
    GaugeWithCallback.builder()
        .name("snbkit_open_transactions")
        .help("Open transactions and running programs")
        .callback(gauge -> gauge.call(openTransactions.getAsInt()))
        .register(registry);
  }

  void count(String operation, String outcome, long nanos) {
    if (!outcome.equals(OK)) {
      calls.labelValues(operation, outcome).inc();
      return;
    }
    Successes series = successes.get(operation);
    if (series == null) {
      series = new Successes(calls.labelValues(operation, OK), durations.labelValues(operation));
      successes.put(operation, series);
    }
    series.calls().inc();
    series.durations().observe(nanos / 1e9);
  }

  void countRefusal(SnbException refusal) {
    refusals.labelValues(refusal.code().id()).inc();
  }

  synchronized byte[] scrape() throws IOException {
    // These are registered only now, so that a server that nobody watches starts sooner.
    if (!scraped) {
      scraped = true;
      JvmMetrics.builder().register(registry);
      for (OperationType type : OperationType.values()) {
        calls.initLabelValues(type.name(), OK);
        durations.initLabelValues(type.name());
      }
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrometheusTextFormatWriter.create().write(text, registry.scrape());
    return text.toByteArray();
  }
}
