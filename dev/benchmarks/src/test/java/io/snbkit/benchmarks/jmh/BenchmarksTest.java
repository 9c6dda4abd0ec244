package io.snbkit.benchmarks.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The benchmarks do the work that they are named for. Nothing here is timed. */
class BenchmarksTest {
  private static final LoadedData DATA = new LoadedData();

  @BeforeAll
  static void generate() throws IOException {
    DATA.find();
  }

  @AfterAll
  static void delete() throws IOException {
    DATA.delete();
  }

  @ParameterizedTest
  @EnumSource(names = {"IC9", "IS2", "IS7", "IU6"})
  void eachCodecGivesBackWhatItWasGiven(OperationType type) {
    for (Codec codec : Codec.values()) {
      CodecBenchmark benchmark = new CodecBenchmark();
      benchmark.type = type;
      benchmark.codec = codec;
      benchmark.record(DATA);

      assertThat(benchmark.calls).isNotEmpty();
      for (CodecBenchmark.Call call : benchmark.calls) {
        assertThat(codec.readRequest(type, call.request())).isEqualTo(call.operation());
        assertThat(codec.readReply(call.operation(), call.reply())).isEqualTo(call.result());
      }
    }
  }

  @Test
  void updatesGoOnAfterTheEndOfTheStream() {
    UpdateBenchmark benchmark = new UpdateBenchmark();
    benchmark.type = OperationType.IU1;
    benchmark.read(DATA);
    long persons = DATA.updates().stream().filter(update -> update instanceof AddPerson).count();

    for (int i = 0; i <= persons; i++) {
      benchmark.advance();
      assertThat(benchmark.update()).isEqualTo(Done.INSTANCE);
    }
  }
}
