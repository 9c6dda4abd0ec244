package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.random.SeededRandom;
import java.util.List;

/** Runs the generator's steps in order, all from one seed. */
public final class Simulation {
  private Simulation() {}

  public static Generator.Summary run(
      int persons, long seed, DatasetWriter writer, Progress progress) {
    SeededRandom random = new SeededRandom(seed);
    StaticGraph world = new StaticGraph(writer);
    EventWriter events = new EventWriter(writer);
    List<SimulatedPerson> members = new Population(persons, random, world, events).members;
    ForumActivity activity = new ForumActivity(random, events, members);
    for (int i = 0; i < persons; i++) {
      activity.simulate(members.get(i));
      progress.update("Generating persons", i + 1, persons);
    }
    new ParameterChoice(random, world, members).write(writer);
    return events.finish();
  }
}
