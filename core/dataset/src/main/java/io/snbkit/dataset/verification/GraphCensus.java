package io.snbkit.dataset.verification;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds what one pass over all the files shows: the size and a sample of each table.
 *
 * <p>Most rows belong to a vertex, as a post's tags do. Those are sampled by that vertex's id,
 * which becomes the row's source. So the samples of a vertex's tables overlap, and one probe serves
 * them all.
 */
final class GraphCensus implements GraphSink {
  /** These edges have a date, and each is made by an update of its own. */
  static final Set<Relation> DATED =
      Collections.unmodifiableSet(
          EnumSet.of(
              Relation.PERSON_KNOWS_PERSON,
              Relation.PERSON_LIKES_POST,
              Relation.PERSON_LIKES_COMMENT,
              Relation.FORUM_HAS_MEMBER_PERSON));

  // A table's own hash code is too slow to compute for every row.
  private final IdentityHashMap<GraphTable, TableSample> samples = new IdentityHashMap<>();
  private final LongSummaryStatistics messageDates = new LongSummaryStatistics();

  // A table's rows come in long runs, so the latest table is nearly always the next one too.
  private @Nullable Object latestKind;
  private TableSample latestSample = new TableSample();
  private long filesDone;

  /** Reads the files, and returns their fingerprint. */
  GraphFingerprint take(Dataset dataset, Progress progress) {
    return GraphFingerprint.whileReading(
        dataset,
        this,
        following(
            (step, done, total) -> {
              Futures.requireNotInterrupted();
              progress.update(GraphFiles.STEP, done, total);
            }));
  }

  /** Returns the progress for the one reading that feeds this census. It marks each file's end. */
  Progress following(Progress progress) {
    return (step, done, total) -> {
      if (done != filesDone) {
        filesDone = done;
        samples.values().forEach(TableSample::endFile);
      }
      progress.update(step, done, total);
    };
  }

  TableSample of(GraphTable table) {
    return samples.computeIfAbsent(table, unused -> new TableSample());
  }

  /** Returns the vertices that these tables have sampled, taking from each table in turn. */
  Set<Long> owners(List<GraphTable> tables) {
    List<List<Edge>> rows = tables.stream().map(table -> of(table).spread()).toList();
    Set<Long> ids = new LinkedHashSet<>();
    int longest = rows.stream().mapToInt(List::size).max().orElse(0);
    for (int turn = 0; turn < longest; turn++) {
      for (List<Edge> sample : rows) {
        if (turn < sample.size()) {
          ids.add(sample.get(turn).source());
        }
      }
    }
    return ids;
  }

  /** Returns a midnight before every message, since some backends cut a date to its day. */
  Instant beforeMessages() {
    return Instant.ofEpochMilli(messageDates.getMin())
        .truncatedTo(ChronoUnit.DAYS)
        .minus(Duration.ofDays(1));
  }

  /** Returns the length of a window from {@link #beforeMessages} that safely holds this date. */
  int daysPast(Instant date) {
    return (int) Duration.between(beforeMessages(), date).toDays() + 2;
  }

  Instant lastMessage() {
    return Instant.ofEpochMilli(messageDates.getMax());
  }

  @Override
  public void vertex(Vertex vertex) {
    if (vertex instanceof Vertex.Post post) {
      messageDates.accept(post.creationDate().toEpochMilli());
    } else if (vertex instanceof Vertex.Comment comment) {
      messageDates.accept(comment.creationDate().toEpochMilli());
    }
    if (vertex.getClass() != latestKind) {
      turnTo(vertex.getClass(), GraphTable.of(vertex));
    }
    addOwned(latestSample, vertex.id());
  }

  private void turnTo(Object kind, GraphTable table) {
    latestKind = kind;
    latestSample = of(table);
  }

  @Override
  public void edge(Relation relation, long sourceId, long targetId, long value) {
    if (relation != latestKind) {
      turnTo(relation, GraphTable.of(relation));
    }
    if (DATED.contains(relation)) {
      latestSample.add(TableSample.hash(sourceId) + targetId, sourceId, targetId, value);
    } else {
      addOwned(latestSample, relation == Relation.FORUM_CONTAINER_OF_POST ? targetId : sourceId);
    }
  }

  @Override
  public void email(long personId, String address) {
    addOwned(of(GraphTable.EMAILS), personId);
  }

  @Override
  public void language(long personId, String language) {
    addOwned(of(GraphTable.LANGUAGES), personId);
  }

  private static void addOwned(TableSample sample, long owner) {
    sample.add(owner, owner, 0, 0);
  }
}
