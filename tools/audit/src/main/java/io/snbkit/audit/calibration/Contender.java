package io.snbkit.audit.calibration;

import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.PersonProfile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One way to make a call, which an {@link InterleavedBenchmark} times beside others.
 *
 * @param server the process that answers, whose CPU time counts too
 * @param callers gives each thread a caller of its own
 */
public record Contender(String name, PeerProcess server, Supplier<Caller> callers) {
  public static final String FLOOR = "raw-tcp";

  /** Makes the calls of one thread at a time. */
  public interface Caller extends Closeable {
    /** Makes one call, which {@code index} may choose, and says whether the answer was right. */
    boolean call(int index) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  public static Contender floor(PeerProcess reference) {
    return new Contender(FLOOR, reference, () -> RawTcp.connect(ReferencePeer.tcpPort(reference)));
  }

  /** Calls IS1 for one person after another, and checks each answer against the files. */
  public static Contender profiles(
      String name, PeerProcess server, Backend backend, List<Vertex.Person> persons) {
    Caller caller =
        index -> {
          Vertex.Person person = persons.get(index % persons.size());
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
