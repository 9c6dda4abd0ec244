package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AWKWARD_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BEBOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BLUES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.HARD_BOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.MUSIC;
import static io.snbkit.dataset.edgecases.BackgroundGraph.ROWING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SINGING;
import static io.snbkit.dataset.edgecases.BackgroundGraph.WIDE_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.util.List;

/** The cases for the reads about tags: IC4, IC6 and IC12. */
record TagCases(GraphBuilder graph) {
  void add() {
    newTopics();
    usedTogether();
    nameOrder();
    experts();
    severalTags();
    tagNamedAsClass();
  }

  private void newTopics() {
    graph.begin(
        "IC4: the interval holds its start and not its end; only an earlier post drops a tag");
    Person start = graph.person();
    Person one = graph.friendOf(start);
    Person other = graph.friendOf(start, one);
    long end = graph.zero + 30 * DAY;
    graph.post(other, graph.zero - 1, JAZZ);
    Message old = graph.post(other, graph.tick(), ROWING);
    graph.post(one, graph.zero, JAZZ, JUDO, ROWING);
    graph.post(other, end - 1, JUDO, BEBOP);
    graph.post(one, end, JUDO, SINGING);
    graph.post(one, end + DAY / 2, BEBOP, MUSIC);
    graph.ask(
        new NewTopics(start.id, at(graph.zero), 30), new NewTopics(start.id, at(graph.zero), 1));

    graph.begin("IC4: only posts count, and only those of direct friends");
    Person asker = graph.person();
    Person friend = graph.friendOf(asker);
    for (Person outsider : List.of(asker, graph.friendOf(friend))) {
      graph.post(outsider, graph.tick(), JAZZ);
      graph.post(outsider, graph.zero + DAY, JAZZ, BLUES);
    }
    graph.reply(friend, old, graph.tick(), JAZZ);
    graph.reply(friend, old, graph.zero + DAY, JAZZ, JUDO);
    graph.post(friend, graph.zero + DAY, JAZZ);
    graph.ask(new NewTopics(asker.id, at(graph.zero), 2));
  }

  private void usedTogether() {
    graph.begin("IC6: posts within two hops, each once however many ways lead to its author");
    Person start = graph.person();
    Person one = graph.friendOf(start);
    Person oneAndTwo = graph.friendOf(start, one);
    Person twoWays = graph.friendOf(one, oneAndTwo);
    Message post = graph.post(twoWays, graph.tick(), JAZZ, JUDO, BEBOP);
    graph.post(oneAndTwo, graph.tick(), JUDO, JAZZ);
    graph.post(one, graph.tick(), JUDO, SINGING);
    graph.post(one, graph.tick(), JAZZ);
    graph.post(one, graph.tick(), BLUES);
    graph.reply(one, post, graph.tick(), JAZZ, SINGING);
    graph.post(start, graph.tick(), JAZZ, ROWING);
    graph.post(graph.friendOf(twoWays), graph.tick(), JAZZ, MUSIC);
    for (String tag : List.of("Jazz", "Singing", "Blues", "Hard_bop")) {
      graph.ask(new TagCooccurrence(start.id, tag));
    }
  }

  private void nameOrder() {
    graph.begin("IC4, IC6: tags of equal count sort by their bytes, and then are cut to ten");
    askInOrder(AWKWARD_NAMES.subList(0, 9));
    Person friend = askInOrder(AWKWARD_NAMES);
    graph.post(friend, graph.zero, named("王"), named("Иванов"), named("de_Vries"));
    graph.begin("IC4, IC6: tags sort as UTF-8, not as UTF-16");
    askInOrder(List.of(WIDE_NAMES.get(0), "O'Neil", WIDE_NAMES.get(1), "de_Vries"));
  }

  private Person askInOrder(List<String> tags) {
    Person start = graph.person();
    Person friend = graph.friendOf(start);
    graph.post(friend, graph.zero, named(tags));
    graph.ask(
        new NewTopics(start.id, at(graph.zero), 1),
        new TagCooccurrence(start.id, "O'Neil"),
        new TagCooccurrence(start.id, "de_Vries"));
    return friend;
  }

  private void experts() {
    graph.begin("IC12: friends' direct replies to posts, with a tag of the class at any depth");
    Person start = graph.person();
    Person stranger = graph.person();
    Person busy = graph.friendOf(start);
    Person offTopic = graph.friendOf(start, busy);
    for (long tag : new long[] {SINGING, JAZZ, BEBOP, HARD_BOP, JUDO}) {
      Message post = graph.post(stranger, graph.tick(), tag);
      graph.reply(graph.friendOf(start), post, graph.tick());
      graph.reply(busy, post, graph.tick());
      graph.reply(offTopic, graph.reply(busy, post, graph.tick(), tag), graph.tick(), tag);
      graph.reply(start, post, graph.tick());
      graph.reply(graph.friendOf(busy), post, graph.tick());
    }
    graph.reply(offTopic, graph.post(offTopic, graph.tick(), JAZZ), graph.tick());
    graph.reply(offTopic, graph.post(stranger, graph.tick()), graph.tick(), BLUES);
    for (String tagClass : List.of("Thing", "Music", "Genre", "Style", "Variant", "Sport")) {
      graph.ask(new ExpertSearch(start.id, tagClass));
    }
  }

  private void severalTags() {
    graph.begin(
        "IC12: a reply counts once, however many tags fit, and only those that fit are listed");
    Person start = graph.person();
    Person once = graph.friendOf(start);
    Person twice = graph.friendOf(start);
    graph.reply(once, graph.post(start, graph.tick(), JAZZ, BLUES, BEBOP, JUDO), graph.tick());
    graph.reply(twice, graph.post(start, graph.tick(), JAZZ), graph.tick());
    graph.reply(twice, graph.post(start, graph.tick(), JAZZ, ROWING), graph.tick());
    graph.ask(new ExpertSearch(start.id, "Genre"));
  }

  private void tagNamedAsClass() {
    graph.begin("IC12: a tag that has the name of the class, and belongs to another");
    Person start = graph.person();
    Person both = graph.friendOf(start);
    Message post = graph.post(start, graph.tick(), MUSIC);
    graph.reply(graph.friendOf(start), post, graph.tick());
    graph.reply(both, post, graph.tick());
    graph.reply(both, graph.post(start, graph.tick(), JAZZ), graph.tick());
    graph.ask(new ExpertSearch(start.id, "Music"), new ExpertSearch(start.id, "Sport"));
  }
}
