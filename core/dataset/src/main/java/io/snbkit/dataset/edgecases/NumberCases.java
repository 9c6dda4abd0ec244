package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AWKWARD_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;

import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.PersonProfile;
import java.util.List;
import java.util.stream.LongStream;

/** The cases for ids and years that need every bit of their types. */
final class NumberCases {
  private static final String LARGE_IDS = "Ids beyond 2^53 for every kind, equal across kinds";
  private static final String CLOSE_IDS = "Ids that are equal as doubles or in their low 32 bits";
  private static final String YEARS = "IC1, IC11: years from 0 to 70000 compare as numbers";
  private static final List<Integer> ODD_YEARS = List.of(2005, 987, 70_000, 0, 10_000, 1969);

  // A member's reply has the member's id plus this.
  private static final int REPLY = 16;

  private final GraphBuilder graph;
  private final FieldTour largeIds;
  private final long above31;
  private final long above53;
  private final long below56;
  private final Circle circle;
  private final Person employer;
  private final List<Long> universities;

  /** Adds the loaded part. */
  NumberCases(GraphBuilder graph) {
    this.graph = graph;
    // Neo4j's importer refuses ids from 2^56 on. Doubles are 8 apart here, so none of these is one.
    long top = (1L << 56) - 1024L * graph.random.between(1, 1 << 20) + 1;
    largeIds = new FieldTour(graph, LARGE_IDS, Samples.of(graph.word(), graph.text(9)), top);
    largeIds.askByIds();

    graph.begin(CLOSE_IDS + ", loaded");
    above31 = (1L << 31) + graph.random.between(1, 1 << 29);
    // As a double, each id next to a multiple of four becomes that multiple.
    above53 = (1L << 53) + 4L * graph.random.between(1, 1 << 20);
    below56 = top - 99;
    circle = new Circle(graph, graph.person(below56 + 2, below56 + 2));
    // As a double, this stranger's id is that of the host and of some members.
    Person stranger = graph.personWithoutWall(below56 + 4);
    graph.likes(stranger, circle.notice, graph.tick());
    graph.reply(stranger, circle.notice, graph.tick());
    addMembers(
        above53, above53 + 1, below56 + 3, below56 + 5, below56, above31 + (1L << 32), above31);

    graph.begin(YEARS + ", loaded");
    employer = graph.person();
    universities =
        ODD_YEARS.stream()
            .map(year -> graph.background.university("Class_" + year, PARIS))
            .toList();
    addCareer();
  }

  void addUpdates() {
    // Doubles are 1,024 apart here.
    long top = Long.MAX_VALUE - 1024L * graph.random.between(1, 1 << 20) - 500;
    largeIds.continueIdsAt(top);
    largeIds.addUpdates(LARGE_IDS);
    largeIds.askByIds();
    graph.begin(CLOSE_IDS + ", in updates");
    addMembers(above53 - 1, below56 + 1, top - 99, top - 100, above31 + (1L << 33));
    graph.begin(YEARS + ", in updates");
    addCareer();
  }

  /** The members tie on all but their ids, which their forums and posts have too. */
  private void addMembers(long... ids) {
    List<Person> members = LongStream.of(ids).mapToObj(graph::personWithoutWall).toList();
    for (Person member : members) {
      member.named(Circle.FIRST_NAME, "Same").worksAt(named("Zorn"), 2005);
      graph.forum(member.id, "Forum " + member.id, member);
    }
    long time = graph.tick();
    for (Person member : members) {
      graph.knows(circle.host, member, time);
      graph.joins(member, member.id, time);
      graph.add(new Message(member.id, member, null, time, JAZZ, JUDO)).in(member.id).from(FRANCE);
      graph.add(new Message(member.id + REPLY, member, circle.notice, time)).from(SPAIN);
      graph.likes(member, circle.notice, time);
    }
    members.forEach(member -> graph.ask(new PersonProfile(member.id), new MessageForum(member.id)));
    circle.askAll(circle.host);
    graph.askBetween(members.get(0), members.get(1));
  }

  private void addCareer() {
    Person person = graph.personWithoutWall(graph.freshId()).named("Yara", "Years");
    graph.knows(employer, person.interestedIn(JAZZ), graph.tick());
    for (int i = 0; i < ODD_YEARS.size(); i++) {
      person.worksAt(named(AWKWARD_NAMES.get(i)), ODD_YEARS.get(i));
      person.studiedAt(universities.get(i), ODD_YEARS.get(i));
    }
    graph.ask(new FriendsByName(employer.id, "Yara"));
    for (int year : new int[] {988, 2010, 70_001}) {
      graph.ask(new JobReferral(employer.id, "France", year));
    }
  }
}
