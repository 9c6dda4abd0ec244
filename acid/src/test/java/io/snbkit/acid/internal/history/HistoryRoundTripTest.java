package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.Model;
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
    Arbitrary<Long> any = Arbitraries.longs();
    Arbitrary<RecordedTransaction.Access> step =
        Arbitraries.oneOf(
            Combinators.combine(any, any, any)
                .as((list, element, at) -> new RecordedTransaction.Access(list, element, null, at)),
            Combinators.combine(any, any.array(long[].class).ofMaxSize(4), any)
                .as((list, read, at) -> new RecordedTransaction.Access(list, null, read, at)));
    return Combinators.combine(
            any,
            Arbitraries.of(RecordedTransaction.Ending.class),
            any,
            any,
            step.list().ofMaxSize(4))
        .as(
            (id, ending, start, end, steps) ->
                new RecordedTransaction(
                    id, ending, false, Math.min(start, end), Math.max(start, end), steps))
        .list()
        .ofMaxSize(5)
        .uniqueElements(RecordedTransaction::id);
  }

  @Property(seed = "1", tries = 60)
  void aHistoryComesBack(
      @ForAll String backend,
      @ForAll Isolation isolation,
      @ForAll boolean oneShot,
      @ForAll Model claim,
      @ForAll long seed,
      @ForAll("attempts") List<RecordedTransaction> attempts)
      throws IOException {
    HistoryFile history =
        new HistoryFile(
            new SavedRun(backend, isolation, oneShot, claim, seed), History.of(attempts));
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.path.resolve("history.jsonl");
      history.write(file);
      assertThat(HistoryFile.read(file)).usingRecursiveComparison().isEqualTo(history);
    }
  }
}
