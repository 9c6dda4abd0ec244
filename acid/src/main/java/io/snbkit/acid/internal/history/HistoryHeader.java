package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Model;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.RecordJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Comes first in a history that snbkit writes, in every form. Version 1 lacks the nullable fields.
 *
 * @param transactions how many follow, so that a cut file is noticed
 */
record HistoryHeader(
    String format,
    int formatVersion,
    String backend,
    Isolation isolation,
    boolean oneShot,
    Model claim,
    long seed,
    @Nullable Boolean allowStaleReads,
    @Nullable List<String> nodes,
    @Nullable List<RecordedFault> faults,
    @Nullable List<String> notes,
    @Nullable List<String> doubts,
    @Nullable List<TestResult> results,
    int transactions) {
  static final String FORMAT = "snbkit-history";
  private static final int FORMAT_VERSION = 2;

  HistoryHeader {
    requireNonNull(backend, "backend");
    requireNonNull(isolation, "isolation");
    requireNonNull(claim, "claim");
    nodes = orNone(nodes);
    faults = orNone(faults);
    notes = orNone(notes);
    doubts = orNone(doubts);
    results = orNone(results);
    for (TestResult test : results) {
      if (test.tier() != Tier.HISTORY
          || Stream.of(test.name(), test.outcome(), test.preventedBy(), test.detail())
              .anyMatch(Objects::isNull)) {
        throw new InvalidArgumentException(
            "one of the results is not whole, or not a history's; leave the header as it was"
                + " saved");
      }
    }
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : List.copyOf(list);
  }

  static HistoryHeader of(SavedRun run, History history) {
    return new HistoryHeader(
        FORMAT,
        FORMAT_VERSION,
        run.backend(),
        run.isolation(),
        run.oneShot(),
        run.claim(),
        run.seed(),
        run.allowStaleReads(),
        history.nodes(),
        history.faults(),
        run.notes(),
        run.doubts(),
        run.results(),
        history.transactions().size());
  }

  static HistoryHeader parse(byte[] json) {
    JsonCodec.requireHeader(
        JsonCodec.treeOrMissing(json),
        FORMAT,
        FORMAT_VERSION,
        "a history; name a file from --save-history or from Jepsen, and leave its lines as they"
            + " are");
    return RecordJson.read(HistoryHeader.class, json);
  }

  /** Joins the header to the transactions that followed it, if they are a whole history. */
  HistoryFile with(Path file, List<RecordedTransaction> attempts, Spelling spelling) {
    if (transactions != attempts.size()) {
      throw new InvalidArgumentException(
          "%s has %s transactions, and its first line says %s; a history must be whole to be judged"
              .formatted(file, attempts.size(), transactions));
    }
    long lastEnd =
        attempts.stream()
            .filter(one -> !one.last())
            .mapToLong(RecordedTransaction::end)
            .max()
            .orElse(0);
    for (RecordedTransaction attempt : attempts) {
      if (attempt.last() && attempt.start() < lastEnd) {
        throw new InvalidArgumentException(
            "%s: the transaction %s starts before another has ended, so it is no final read; set its 'last' to false"
                .formatted(file, attempt.id()));
      }
    }
    return new HistoryFile(
        new SavedRun(
            backend,
            isolation,
            oneShot,
            claim,
            seed,
            Boolean.TRUE.equals(allowStaleReads),
            orNone(notes),
            orNone(doubts),
            orNone(results)),
        new History(attempts, orNone(nodes), orNone(faults), false, spelling));
  }
}
