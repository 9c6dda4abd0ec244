package io.snbkit.dataset.conversion;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.updates.VertexKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives each row its partition and its dependency time.
 *
 * <p>Assumes that the rows come in time order, each after the rows that create what it needs;
 * {@link #forwardReferences} shows where the latter was not so. A row then follows the forum or
 * message that it needs in the same file, and its dependency time covers its persons. Those are the
 * only two things that the LDBC driver waits for.
 */
final class PartitionAssigner {
  private static final int REFERRED_TO = 1;
  private static final int CREATED = 2;

  private final List<StreamOutput.Stream> personStreams = new ArrayList<>();
  private final List<StreamOutput.Stream> forumStreams = new ArrayList<>();
  // An entry is 2 × (partition + 1), plus 1 if the streams have created the vertex.
  private final IdTable forums = new IdTable();
  private final IdTable messages = new IdTable();
  private final IdTable persons = new IdTable();
  private final Map<Long, Long> timeOfPerson = new HashMap<>();
  private final NavigableSet<Long> personTimes = new TreeSet<>();
  private final Set<VertexKey> forwardReferences = new HashSet<>();
  private long firstTime = Long.MAX_VALUE;
  private long personRows;
  private long forumRows;
  private int lastChosen = -1;
  private long changedDependencyTimes;

  PartitionAssigner(StreamOutput output, int partitions) {
    for (int i = 0; i < partitions; i++) {
      personStreams.add(output.create(StreamNames.fileName(i, StreamNames.PERSON_ENDING)));
      forumStreams.add(output.create(StreamNames.fileName(i, StreamNames.FORUM_ENDING)));
    }
  }

  /** Returns the vertices that were created only after a row had referred to them. */
  Set<VertexKey> forwardReferences() {
    return forwardReferences;
  }

  long changedDependencyTimes() {
    return changedDependencyTimes;
  }

  void add(StreamLine line) {
    firstTime = Math.min(firstTime, line.time());
    if (line.addsPerson()) {
      addPerson(line);
    } else {
      addForumRow(line);
    }
  }

  private void addPerson(StreamLine line) {
    VertexKey person = line.dependencies().creates().orElseThrow();
    if (persons.put(person.id(), CREATED) == REFERRED_TO) {
      forwardReferences.add(person);
    }
    timeOfPerson.put(person.id(), line.time());
    personTimes.add(line.time());
    personStreams.get((int) (personRows++ % personStreams.size())).add(line);
  }

  private void addForumRow(StreamLine line) {
    long newestPerson = Long.MIN_VALUE;
    int partition = -1;
    for (VertexKey needed : line.dependencies().needs()) {
      if (needed.kind() == VertexKey.Kind.PERSON) {
        newestPerson = Math.max(newestPerson, creationTime(needed.id()));
      } else {
        partition = partitionOf(needed);
      }
    }
    if (partition < 0) {
      partition = shortPartition();
    }
    if (line.dependencies().creates().isPresent()) {
      VertexKey created = line.dependencies().creates().get();
      int before = tableOf(created).put(created.id(), 2 * (partition + 1) + 1);
      if (before != IdTable.ABSENT && before % 2 == 0) {
        forwardReferences.add(created);
      }
    }
    long dependencyTime = Math.max(reachable(line.dependencyTime()), newestPerson);
    changedDependencyTimes += dependencyTime == line.dependencyTime() ? 0 : 1;
    forumStreams.get(partition).add(line.withTimes(line.time(), dependencyTime));
    forumRows++;
  }

  /** Returns the time of a person's row, or the least time if the streams have not added them. */
  private long creationTime(long personId) {
    int state = persons.get(personId);
    if (state == IdTable.ABSENT) {
      persons.put(personId, REFERRED_TO);
    }
    return state == CREATED ? requireNonNull(timeOfPerson.get(personId)) : Long.MIN_VALUE;
  }

  /**
   * The driver's completion time starts just before a run's first row, and then takes only the
   * times of new persons. A row that waits for another time is late, or waits for ever.
   */
  private long reachable(long dependencyTime) {
    if (dependencyTime < firstTime) {
      return dependencyTime;
    }
    Long earlierPerson = personTimes.floor(dependencyTime);
    return earlierPerson == null ? 0 : earlierPerson;
  }

  /** A vertex of the graph gets a partition too, so that a member joins a forum before posting. */
  private int partitionOf(VertexKey vertex) {
    int entry = tableOf(vertex).get(vertex.id());
    if (entry != IdTable.ABSENT) {
      return entry / 2 - 1;
    }
    int partition = shortPartition();
    tableOf(vertex).put(vertex.id(), 2 * (partition + 1));
    return partition;
  }

  /**
   * Returns the next partition in turn that has no more than its share so far. A run plays only a
   * part of the streams, so they must be even at every time, and not just at their end.
   */
  private int shortPartition() {
    do {
      lastChosen = (lastChosen + 1) % forumStreams.size();
    } while (forumStreams.get(lastChosen).rows() > forumRows / forumStreams.size());
    return lastChosen;
  }

  private IdTable tableOf(VertexKey vertex) {
    return vertex.kind() == VertexKey.Kind.FORUM ? forums : messages;
  }
}
