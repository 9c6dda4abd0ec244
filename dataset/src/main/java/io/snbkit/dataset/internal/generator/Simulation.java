package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.DatasetWriter;
import java.util.List;

/** Runs the generator's steps in order, all from one seed. */
public final class Simulation {
  private Simulation() {}

  public static Generator.Summary run(
      int persons, long seed, DatasetWriter writer, Progress progress) {
    Dice dice = new Dice(seed);
    World world = new World(writer);
    History history = new History(writer);
    List<Member> members = new Population(persons, dice, world, history).members;
    Activity activity = new Activity(dice, history, members);
    for (int i = 0; i < persons; i++) {
      activity.simulate(members.get(i));
      progress.update("Generating persons", i + 1, persons);
    }
    new Questions(dice, world, members).write(writer);
    return history.finish();
  }
}
