package io.snbkit.audit.calibration;

import io.snbkit.results.Percentiles;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.HdrHistogram.Histogram;

/** What one contender has done at one number of threads, over all its turns. */
public final class Score {
  private static final int DIGITS = 3;

  public final String name;
  public final int threads;
  private final Histogram nanos = histogram();
  private final List<Double> turnMedians = new ArrayList<>();
  private long wallNanos;
  private long clientCpuNanos;
  private long serverCpuNanos;
  private long wrong;

  Score(String name, int threads) {
    this.name = name;
    this.threads = threads;
  }

  static Histogram histogram() {
    return new Histogram(DIGITS);
  }

  void add(Histogram turn, long wrongAnswers, long wall, long clientCpu, long serverCpu) {
    nanos.add(turn);
    turnMedians.add(turn.getValueAtPercentile(50) / 1e3);
    wrong += wrongAnswers;
    wallNanos += wall;
    clientCpuNanos += clientCpu;
    serverCpuNanos += serverCpu;
  }

  public long calls() {
    return nanos.getTotalCount();
  }

  public long wrongAnswers() {
    return wrong;
  }

  public double callsPerSecond() {
    return calls() * 1e9 / wallNanos;
  }

  public double p50Micros() {
    return nanos.getValueAtPercentile(50) / 1e3;
  }

  /** Returns the time at a percentile, unless too few calls lie beyond it. */
  public OptionalDouble micros(double percentile) {
    return Percentiles.hasEnoughCalls(calls(), percentile)
        ? OptionalDouble.of(nanos.getValueAtPercentile(percentile) / 1e3)
        : OptionalDouble.empty();
  }

  public double maxMicros() {
    return nanos.getMaxValue() / 1e3;
  }

  /** Includes the client process's network threads, garbage collector and compilers. */
  public double clientCpuMicros() {
    return clientCpuNanos / 1e3 / calls();
  }

  public double serverCpuMicros() {
    return serverCpuNanos / 1e3 / calls();
  }

  public double cpuMicros() {
    return clientCpuMicros() + serverCpuMicros();
  }

  /** Tells how far the median moved between turns, as its upper quartile over its lower one. */
  public double spreadOfMedians() {
    List<Double> sorted = turnMedians.stream().sorted().toList();
    return sorted.get(sorted.size() * 3 / 4) / sorted.get(sorted.size() / 4);
  }
}
