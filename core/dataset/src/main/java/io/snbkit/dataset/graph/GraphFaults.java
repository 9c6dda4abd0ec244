package io.snbkit.dataset.graph;

import static io.snbkit.dataset.identity.HashingSink.mix;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Finds the row for which a load has failed: one that is repeated, names an unknown id, or lacks a
 * to-one relation. A loader knows no lines by then, so this reads the files again.
 */
public final class GraphFaults {
  private static final String STEP = "Looking for the faulty row";
  private static final String DOUBLED =
      "a merged file may lie beside its parts, or a part may have been added twice";
  private static final int BYTES_FOR_A_ROW = 32;

  private final GraphReader files;
  private final Progress progress;
  private final Map<EntityTable, LongStream.Builder> arriving = new EnumMap<>(EntityTable.class);
  private final Map<EntityTable, long[]> ids = new EnumMap<>(EntityTable.class);
  // For each to-one relation, this marks the positions in ids of the vertices that have it.
  private final Map<Relation, BitSet> linked = new EnumMap<>(Relation.class);
  private final Map<Relation, LongStream.Builder> edges = new EnumMap<>(Relation.class);
  private final LongStream.Builder continents = LongStream.builder();
  private long room;

  /** Ends a search that would fill the heap. */
  private static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private GraphFaults(DatasetFolder folder, Progress progress) {
    files = new GraphReader(folder);
    this.progress = (step, done, total) -> progress.update(STEP, done, total);
    Runtime heap = Runtime.getRuntime();
    room = (heap.maxMemory() - heap.totalMemory() + heap.freeMemory()) / BYTES_FOR_A_ROW;
  }

  /** Returns the files' first fault, unless they have none or their ids do not fit in memory. */
  public static Optional<InvalidArgumentException> first(DatasetFolder folder, Progress progress) {
    try {
      new GraphFaults(folder, progress).search();
      return Optional.empty();
    } catch (InvalidArgumentException fault) {
      return Optional.of(fault);
    } catch (TooLarge e) {
      return Optional.empty();
    }
  }

  /** Puts the files' first fault, if they have one, before a database's refusal of them. */
  public static InvalidArgumentException explain(
      Dataset dataset, InvalidArgumentException refusal, Progress progress) {
    return first(DatasetFolder.find(dataset.folder()), progress)
        .map(
            fault ->
                new InvalidArgumentException(
                    fault.getMessage() + ". The loader said: " + refusal.getMessage(), refusal))
        .orElse(refusal);
  }

  private void search() {
    Scan scan = new Scan();
    for (EntityTable entity : EntityTable.values()) {
      arriving.put(entity, LongStream.builder());
      files.read(GraphTable.of(entity.vertexClass()), scan, progress);
      requireDistinct(entity);
    }
    requireMessagesDistinct();
    for (Relation relation : Relation.values()) {
      edges.put(relation, LongStream.builder());
      linked.put(relation, new BitSet());
      long before = room;
      files.read(GraphTable.of(relation), scan, progress);
      requireDistinct(relation);
      room = before;
    }
    files.read(GraphTable.EMAILS, scan, progress);
    files.read(GraphTable.LANGUAGES, scan, progress);
    Arrays.stream(Relation.values()).forEach(this::requireLinked);
  }

  private final class Scan implements GraphSink {
    @Override
    public void vertex(Vertex vertex) {
      keep(requireNonNull(arriving.get(EntityTable.of(vertex.getClass()))), vertex.id());
      if (vertex instanceof Vertex.Place place && place.type() == Vertex.PlaceType.CONTINENT) {
        continents.add(place.id());
      }
    }

    @Override
    public void edge(Relation relation, long sourceId, long targetId, long value) {
      // A vertex's file gives all its to-one relations, and each is taken in its own turn.
      if (!edges.containsKey(relation)) {
        return;
      }
      RelationTable format = RelationTable.of(relation);
      int source = position(format.source(), sourceId);
      int target = position(format.target(), targetId);
      if (format.isToOne()) {
        requireNonNull(linked.get(relation)).set(format.keyIsInTarget() ? target : source);
      } else if (!format.valueColumn().isEmpty()) {
        keep(requireNonNull(edges.get(relation)), key(relation, sourceId, targetId, value));
      }
    }

    @Override
    public void email(long personId, String address) {
      position(EntityTable.PERSON, personId);
    }

    @Override
    public void language(long personId, String language) {
      position(EntityTable.PERSON, personId);
    }
  }

  private void keep(LongStream.Builder numbers, long number) {
    if (--room < 0) {
      throw new TooLarge();
    }
    numbers.add(number);
  }

  private int position(EntityTable entity, long id) {
    int position = Arrays.binarySearch(requireNonNull(ids.get(entity)), id);
    if (position < 0 && id == -1) {
      throw new InvalidArgumentException(
          "no %s has the id -1; if that stands for none, leave the field empty, or leave out the row of an edge"
              .formatted(entity.fileName()));
    }
    if (position < 0) {
      throw new InvalidArgumentException(
          "no %1$s has the id %2$s; a part of the table %1$s may be missing or cut short, or this file may be of another data set or have its columns swapped"
              .formatted(entity.fileName(), id));
    }
    return position;
  }

  /** A person may have two jobs at one company, but only one like of a message. */
  private static long key(Relation relation, long source, long target, long value) {
    if (relation == Relation.PERSON_KNOWS_PERSON) {
      return hash(Math.min(source, target), Math.max(source, target), 0);
    }
    return hash(source, target, RelationTable.of(relation).valueIsDate() ? 0 : value);
  }

  static long hash(long source, long target, long value) {
    return mix(mix(mix(0, source), target), value);
  }

  private void requireDistinct(EntityTable entity) {
    long[] sorted = requireNonNull(arriving.remove(entity)).build().sorted().toArray();
    ids.put(entity, sorted);
    repeated(sorted)
        .ifPresent(
            id ->
                refuseSecond(
                    GraphTable.of(entity.vertexClass()),
                    row -> row.get(0).equals(id),
                    row -> "a %s with the id %s already exists".formatted(entity.fileName(), id),
                    DOUBLED));
  }

  private void requireMessagesDistinct() {
    long[] posts = requireNonNull(ids.get(EntityTable.POST));
    for (long id : requireNonNull(ids.get(EntityTable.COMMENT))) {
      if (Arrays.binarySearch(posts, id) >= 0) {
        throw refusal(
            EntityTable.COMMENT,
            id,
            "a post with the id %s already exists; posts and comments share their ids, so each must not be numbered on its own"
                .formatted(id));
      }
    }
  }

  private void requireDistinct(Relation relation) {
    RelationTable format = RelationTable.of(relation);
    OptionalLong twice =
        repeated(requireNonNull(edges.remove(relation)).build().sorted().toArray());
    if (twice.isEmpty()) {
      return;
    }
    boolean undirected = relation == Relation.PERSON_KNOWS_PERSON;
    refuseSecond(
        GraphTable.of(relation),
        row -> {
          long year = row.get(2) instanceof Integer value ? value : 0;
          return key(relation, (Long) row.get(0), (Long) row.get(1), year) == twice.getAsLong();
        },
        row -> {
          int first = undirected && (Long) row.get(0) > (Long) row.get(1) ? 1 : 0;
          return "two %s rows join %s %s and %s %s"
              .formatted(
                  format.verb(),
                  format.source().fileName(),
                  row.get(first),
                  format.target().fileName(),
                  row.get(1 - first));
        },
        undirected
            ? "a part may have been added twice, or friendships are stored in both directions, but"
                + " not all of them or not with one date"
            : DOUBLED);
  }

  private static OptionalLong repeated(long[] sorted) {
    return IntStream.range(1, sorted.length)
        .filter(at -> sorted[at] == sorted[at - 1])
        .mapToLong(at -> sorted[at])
        .findFirst();
  }

  private void refuseSecond(
      GraphTable table,
      Predicate<List<Object>> wanted,
      Function<List<Object>, String> problem,
      String cause) {
    throw new InvalidArgumentException(
        "%s (%s); %s; keep one"
            .formatted(
                locate(table, wanted, 2, problem),
                locate(table, wanted, 1, row -> "the first one"),
                cause));
  }

  private void requireLinked(Relation relation) {
    RelationTable format = RelationTable.of(relation);
    if (!format.isToOne() || relation == Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS) {
      return;
    }
    BitSet have = requireNonNull(linked.get(relation));
    String tables = format.fileName();
    if (relation == Relation.PLACE_IS_PART_OF_PLACE) {
      continents.build().forEach(id -> have.set(position(EntityTable.PLACE, id)));
    } else if (format.verb().equals("replyOf")) {
      have.or(linked.get(Relation.COMMENT_REPLY_OF_COMMENT));
      have.or(linked.get(Relation.COMMENT_REPLY_OF_POST));
      tables = "comment_replyOf_post or comment_replyOf_comment";
    }
    long[] all = requireNonNull(ids.get(format.keyOwner()));
    int lacking = have.nextClearBit(0);
    if (lacking < all.length) {
      boolean message = format.keyOwner().compareTo(EntityTable.POST) >= 0;
      String owner = message ? "message" : format.keyOwner().fileName();
      String problem =
          "%s %s has no %s relation; a row or a part file of %s is missing, or the key in this row is empty"
              .formatted(owner, all[lacking], format.verb(), tables);
      throw refusal(format.keyOwner(), all[lacking], problem);
    }
  }

  private InvalidArgumentException refusal(EntityTable entity, long id, String problem) {
    GraphTable table = GraphTable.of(entity.vertexClass());
    return new InvalidArgumentException(
        locate(table, row -> row.get(0).equals(id), 1, row -> problem));
  }

  /** Returns the problem of a row behind its file and line, which the reader adds to a refusal. */
  private String locate(
      GraphTable table,
      Predicate<List<Object>> wanted,
      int occurrence,
      Function<List<Object>, String> problem) {
    int[] seen = {0};
    try {
      files.read(
          table,
          GraphTable.asRows(
              (of, row) -> {
                if (of.equals(table) && wanted.test(row) && ++seen[0] == occurrence) {
                  throw new InvalidArgumentException(problem.apply(row));
                }
              }),
          progress);
    } catch (InvalidArgumentException located) {
      return String.valueOf(located.getMessage());
    }
    throw new InvalidArgumentException(table.name() + " has changed while it was read; try again");
  }
}
