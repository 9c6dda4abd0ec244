package io.snbkit.dataset.parameters;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.util.List;

/**
 * IC6 reads the posts within two hops, or the messages with the tag. It has an answer if one of
 * those posts has the tag beside another.
 */
record TagCooccurrenceModel(GraphFactors graph) implements QueryModel {
  @Override
  public long[] factors(Neighbourhood start) {
    return new long[] {graph.activity.postDays.total(start.twoHops), start.twoHops.length};
  }

  @Override
  public List<Candidate> candidates(Neighbourhood start, Draws draws) {
    Names tags = graph.world.tags;
    int[] posts = graph.activity.tagsBesideOthers.frequencies(start.twoHops, tags.size());
    return draws
        .names(tags, posts)
        .map(
            tag ->
                new Candidate(
                    new TagCooccurrence(start.id, tags.of(tag)),
                    tag,
                    posts[tag],
                    graph.messagesWithTag[tag]))
        .toList();
  }

  @Override
  public Operation<?> withoutAnswer(Neighbourhood start) {
    return new TagCooccurrence(start.id, graph.world.tags.orPlaceholder(0));
  }
}
