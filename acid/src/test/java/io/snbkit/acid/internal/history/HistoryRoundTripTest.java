package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Fault;
import io.snbkit.acid.HistoryFormat;
import io.snbkit.acid.Model;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.transaction.Isolation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class HistoryRoundTripTest {
  @Provide
  Arbitrary<List<RecordedTransaction>> attempts() {
    // Jepsen's forms keep the lowest numbers for names, and count time in nanoseconds.
    Arbitrary<Long> any = Arbitraries.longs().greaterOrEqual(Long.MIN_VALUE / 2);
    Arbitrary<Long> time = Arbitraries.longs().between(0, 6);
    Arbitrary<RecordedTransaction.Access> step =
        Arbitraries.oneOf(
            Combinators.combine(any, any, time)
                .as((list, element, at) -> new RecordedTransaction.Access(list, element, null, at)),
            Combinators.combine(any, any.array(long[].class).ofMaxSize(4), time)
                .as((list, read, at) -> new RecordedTransaction.Access(list, null, read, at)));
    return Combinators.combine(
            any,
            Arbitraries.longs().between(0, 1).injectNull(0.2),
            Arbitraries.of("n1", "a \"node\"").injectNull(0.2),
            Arbitraries.of(Ending.class),
            time,
            time,
            step.list().ofMaxSize(4))
        .as(
            (id, client, node, ending, start, end, steps) ->
                new RecordedTransaction(
                    id,
                    client,
                    node,
                    ending,
                    false,
                    Math.min(start, end),
                    Math.max(start, end),
                    steps.stream()
                        .filter(one -> ending == Ending.COMMITTED || one.read() == null)
                        .toList()))
        .list()
        .ofMaxSize(8)
        .uniqueElements(RecordedTransaction::id);
  }

  @Property(seed = "1", tries = 150)
  void aHistoryComesBack(
      @ForAll HistoryFormat format,
      @ForAll String backend,
      @ForAll Isolation isolation,
      @ForAll boolean oneShot,
      @ForAll Model claim,
      @ForAll long seed,
      @ForAll("attempts") List<RecordedTransaction> attempts)
      throws IOException {
    SavedRun run =
        new SavedRun(
            backend,
            isolation,
            oneShot,
            claim,
            seed,
            !oneShot,
            List.of(backend),
            List.of("a doubt"),
            List.of());
    List<RecordedFault> faults = List.of(new RecordedFault(Fault.PAUSE, "n1", 2, 2));
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.path.resolve("history");
      new HistoryFile(run, History.of(attempts, List.of("n1"), faults)).write(file, format);

      HistoryFile read = HistoryFile.read(file);
      assertThat(read.run()).isEqualTo(run);
      assertThat(read.history().faults()).isEqualTo(faults);
      assertThat(read.history().transactions())
          .usingRecursiveFieldByFieldElementComparator()
          .containsExactlyInAnyOrderElementsOf(attempts);
    }
  }
}
