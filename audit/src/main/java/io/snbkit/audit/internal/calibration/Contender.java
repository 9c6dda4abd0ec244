package io.snbkit.audit.internal.calibration;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.internal.DatasetFolder;
import io.snbkit.dataset.internal.GraphReader;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.PersonProfile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One way to make a call, in a {@link Contest}.
 *
 * @param server where the other half of its CPU time is spent
 * @param callers gives each thread its own
 */
public record Contender(String name, Peer server, Supplier<Caller> callers) {
  public static final String FLOOR = "raw-tcp";

  /** Used by one thread at a time. */
  public interface Caller extends Closeable {
    /** Makes one call, which {@code turn} may choose, and says whether the answer was right. */
    boolean call(int turn) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  public static Contender floor(Peer reference) {
    return new Contender(FLOOR, reference, () -> RawTcp.connect(ReferencePeer.tcpPort(reference)));
  }

  /** IS1 for each of the persons in turn, checked against what the files say. */
  public static Contender profiles(
      String name, Peer server, Backend backend, List<Vertex.Person> persons) {
    Caller caller =
        turn -> {
          Vertex.Person person = persons.get(turn % persons.size());
          PersonProfile.Row row = backend.execute(new PersonProfile(person.id()));
          return row.firstName().equals(person.firstName())
              && row.creationDate().equals(person.creationDate());
        };
    return new Contender(name, server, () -> caller);
  }

  public static List<Vertex.Person> personsOf(Path data) {
    List<Vertex.Person> persons = new ArrayList<>();
    new GraphReader(DatasetFolder.find(data)).readVertices(Vertex.Person.class, persons::add);
    return persons;
  }
}
