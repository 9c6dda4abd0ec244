package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;

/** What decides the work and the answers of the complex reads, without any of the graph's text. */
final class GraphFactors {
  final StaticPart world;
  final People people;
  final Activity activity;

  /** The number of posts and comments that have each tag. */
  final int[] messagesWithTag;

  GraphFactors(StaticPart world, People people, Activity activity, int[] messagesWithTag) {
    this.world = world;
    this.people = people;
    this.activity = activity;
    this.messagesWithTag = messagesWithTag;
  }

  /** Streams the graph's files once. */
  static GraphFactors read(Dataset dataset, Progress progress) {
    FactorSink sink = new FactorSink(progress);
    dataset.read(sink, Progress.NONE);
    return sink.finish(dataset.folder());
  }
}
