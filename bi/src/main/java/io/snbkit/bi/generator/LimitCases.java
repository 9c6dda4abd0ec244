package io.snbkit.bi.generator;

import static io.snbkit.bi.generator.Graph.ALWAYS;
import static io.snbkit.bi.generator.Timeline.BOUNDS;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.generator.Graph.Forum;
import io.snbkit.bi.generator.Graph.Message;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import java.util.List;

/**
 * Plants a country of villages, each with one resident and one tag. All residents are friends of
 * one traveller, so many reads have more rows than their limit, and ties decide which are cut.
 */
final class LimitCases {
  private static final int VILLAGES = 105;

  /** By code point these sort otherwise than in any language's collation. */
  private static final List<String> INITIALS = List.of("A", "b", "Z", "Å", "é", "Ø", "_");

  private final Graph graph;
  private final ChosenReads reads;

  LimitCases(Graph graph, ChosenReads reads) {
    this.graph = graph;
    this.reads = reads;
  }

  void plant() {
    StaticGraph statics = graph.statics;
    Named country = statics.country("Norway");
    City abroad = statics.city("Dakar", statics.country("Senegal"));
    Named company = statics.company("Fjord_Ferries", country);
    long university = statics.university("College_of_Dakar", abroad);
    Named festivals = statics.tagClass("Festival");
    Named travel = statics.tag("Travel");
    Life life = Life.from(BOUNDS.get(4));
    Person traveller = graph.person(abroad, ALWAYS);
    graph.study(traveller, university, 2001);
    Forum forum = graph.group(traveller, travel, ALWAYS);
    Message greeting = graph.post(forum, traveller, life, travel);
    for (int i = 0; i < VILLAGES; i++) {
      Person resident = graph.person(statics.city("Village_" + i, country), ALWAYS);
      graph.knows(resident, traveller, ALWAYS);
      graph.interest(resident, travel);
      graph.study(resident, university, 2001);
      graph.work(resident, company);
      Named festival = statics.tag(graph.random.any(INITIALS) + "_fair_" + i, festivals);
      Message post = graph.post(forum, resident, life, travel);
      graph.reply(post, resident, life, festival);
      interact(i % 16, post, greeting);
    }
    statics.tag("Forgotten_fair", festivals);
    // Two more friendships put the residents three hops from the start of BI10.
    Person relative = graph.person(abroad, ALWAYS);
    Person start = graph.person(abroad, ALWAYS);
    graph.knows(traveller, relative, ALWAYS);
    graph.knows(relative, start, ALWAYS);

    reads.add(Variant.BI2A, BOUNDS.get(0), festivals);
    reads.add(Variant.BI2B, BOUNDS.get(4), festivals);
    List.of(Variant.BI5, Variant.BI6, Variant.BI7, Variant.BI18)
        .forEach(variant -> reads.add(variant, travel));
    reads.add(Variant.BI8A, travel, BOUNDS.get(3), BOUNDS.get(5));
    reads.add(Variant.BI10A, start, country, festivals, 3, 4);
    reads.add(Variant.BI13, country, BOUNDS.get(5) + 10 * Timeline.DAY);
    reads.add(Variant.BI14A, country, abroad.country());
    reads.add(Variant.BI14B, abroad.country(), country);
    reads.add(Variant.BI20B, company, traveller);
  }

  /** Each bit of {@code kinds} adds one of the four interactions that BI14 scores. */
  private void interact(int kinds, Message own, Message travellers) {
    Life life = own.life();
    if ((kinds & 1) != 0) {
      graph.reply(travellers, own.author(), life);
      graph.reply(travellers, own.author(), life);
    }
    if ((kinds & 2) != 0) {
      graph.reply(own, travellers.author(), life);
    }
    if ((kinds & 4) != 0) {
      graph.like(own.author(), travellers, life);
    }
    if ((kinds & 8) != 0) {
      graph.like(travellers.author(), own, life);
    }
  }
}
