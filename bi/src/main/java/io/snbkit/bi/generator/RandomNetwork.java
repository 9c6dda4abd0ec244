package io.snbkit.bi.generator;

import io.snbkit.bi.generator.Graph.Forum;
import io.snbkit.bi.generator.Graph.Message;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import io.snbkit.dataset.random.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The ordinary part of the graph. Persons stand in a ring and befriend those near them, which gives
 * both triangles and long paths. Counts are small, so most answers have ties.
 */
final class RandomNetwork {
  private static final int PERSONS = 160;
  private static final int GROUPS = 70;
  private static final int REACH = 4;
  private static final double DELETED = 0.04;

  /** A country and its cities. BI14 must tell apart the two cities that share a name. */
  private static final List<String> PLACES =
      List.of(
          "India Delhi Aurangabad Aurangabad",
          "Brazil São_Paulo Recife Belém",
          "Germany Köln Berlin Leipzig",
          "Côte_d'Ivoire Abidjan Bouaké Man");

  /** A class and its tags. Each class is a subclass of the one before it, which no read follows. */
  private static final List<String> TOPICS =
      List.of(
          "Culture Jazz jazz eBooks Zither Émigrés",
          "Music Album_art Both_Sides,_Now Rock_'n'_roll Ōtsuzumi",
          "Song Wall_of_sound Ça_ira a_cappella Fado",
          "Ballad Østerled Greensleeves Group_singing 民謡");

  final List<Named> countries = new ArrayList<>();
  final List<City> cities = new ArrayList<>();
  final List<Named> companies = new ArrayList<>();
  final List<Named> tagClasses = new ArrayList<>();
  final List<Named> tags;
  final Map<Person, Named> employers = new HashMap<>();

  private final Graph graph;
  private final SeededRandom random;
  private final Timeline timeline;
  private final List<Long> universities = new ArrayList<>();
  private final List<Person> persons = new ArrayList<>();

  RandomNetwork(Graph graph) {
    this.graph = graph;
    random = graph.random;
    timeline = new Timeline(random);
    PLACES.forEach(row -> addCountry(List.of(row.split(" "))));
    tags = random.shuffled(addTopics());
    for (int place = 0; place < PERSONS; place++) {
      persons.add(addPerson(place));
    }
    persons.forEach(this::addFriendsAndForums);
    for (int i = 0; i < GROUPS; i++) {
      Person moderator = random.any(persons);
      during(moderator.life())
          .ifPresent(life -> fill(graph.group(moderator, random.any(tags), life), moderator, 14));
    }
  }

  /** Returns the persons who are there from before the first bound to after the last batch. */
  List<Person> lastingPersons() {
    return persons.stream()
        .filter(person -> person.life().start() < Timeline.BOUNDS.get(0))
        .filter(person -> person.life().end() == Life.NEVER)
        .toList();
  }

  private void addCountry(List<String> names) {
    Named country = graph.statics.country(names.get(0));
    countries.add(country);
    names.stream().skip(1).forEach(name -> cities.add(graph.statics.city(name, country)));
    companies.add(graph.statics.company(country.name() + "_Airways", country));
    universities.add(
        graph.statics.university("College_of_" + country.name(), cities.get(cities.size() - 1)));
  }

  private List<Named> addTopics() {
    List<Named> added = new ArrayList<>();
    Named tagClass = graph.statics.tagClass("Work");
    for (String row : TOPICS) {
      List<String> names = List.of(row.split(" "));
      tagClass = graph.statics.tagClass(names.get(0), tagClass);
      tagClasses.add(tagClass);
      for (String name : names.subList(1, names.size())) {
        added.add(graph.statics.tag(name, tagClass));
      }
    }
    return added;
  }

  private Person addPerson(int place) {
    int region = place * countries.size() / PERSONS;
    City city = random.chance(0.5) ? random.any(cities) : cities.get(3 * region + place % 3);
    long start = random.time(Timeline.START, Timeline.BOUNDS.get(0));
    if (place % 8 == 0) {
      start = place % 16 == 0 ? timeline.inABatch() : random.any(Timeline.BOUNDS);
    }
    Life life = timeline.life(start, DELETED);
    // The second batch deletes no person, so that a system meets a table without a folder.
    if ((life.end() - Timeline.FIRST_BATCH) / Timeline.DAY == 1) {
      life = life.until(life.end() + Timeline.DAY);
    }
    Person person = graph.person(city, life);
    random.distinct(3, () -> random.popular(tags)).forEach(tag -> graph.interest(person, tag));
    long university = random.chance(0.85) ? universities.get(region) : random.any(universities);
    graph.study(person, university, random.between(2000, 2003));
    if (random.chance(0.5)) {
      Named company = random.any(companies);
      graph.work(person, company);
      employers.put(person, company);
    }
    return person;
  }

  private void addFriendsAndForums(Person person) {
    for (Person friend : random.distinct(5, () -> near(person))) {
      if (!friend.equals(person)) {
        during(person.life().and(friend.life()))
            .ifPresent(life -> graph.knows(person, friend, life));
      }
    }
    fill(graph.wall(person, random.any(tags), Life.from(person.life().start())), person, 5);
    if (random.chance(0.25)) {
      during(person.life()).ifPresent(life -> addAlbum(person, life));
    }
  }

  /** No batch adds a photo, because LDBC's references disagree on those in BI1. */
  private void addAlbum(Person owner, Life life) {
    Forum album = graph.album(owner, random.any(tags), life);
    addMembers(album, owner, 3);
    for (int i = 0; i < 3; i++) {
      during(album.life())
          .filter(photo -> photo.start() < Timeline.FIRST_BATCH)
          .ifPresent(photo -> addLikes(graph.photo(album, owner, photo)));
    }
  }

  private void fill(Forum forum, Person moderator, int size) {
    List<Person> members = addMembers(forum, moderator, size);
    for (int i = random.between(1, size); i > 0; i--) {
      Person author = random.chance(0.3) ? moderator : random.any(members);
      during(forum.life().and(author.life()))
          .ifPresent(life -> discuss(graph.post(forum, author, life, someTags())));
    }
  }

  /** Returns those who were invited. A few never join, or leave, and post all the same. */
  private List<Person> addMembers(Forum forum, Person moderator, int most) {
    List<Person> invited = random.distinct(random.between(1, most), () -> near(near(moderator)));
    for (Person member : invited) {
      during(forum.life().and(member.life())).ifPresent(life -> graph.join(forum, member, life));
    }
    return invited;
  }

  private void discuss(Message message) {
    addLikes(message);
    for (int i = random.between(0, message.isPost() ? 3 : 1); i > 0; i--) {
      Person author = near(message.author());
      during(message.life().and(author.life()))
          .ifPresent(life -> discuss(graph.reply(message, author, life, someTags())));
    }
  }

  private void addLikes(Message message) {
    for (int i = random.between(-1, 2); i > 0; i--) {
      Person fan = near(message.author());
      during(message.life().and(fan.life())).ifPresent(life -> graph.like(fan, message, life));
    }
  }

  private Named[] someTags() {
    return random.distinct(random.between(0, 3), () -> random.popular(tags)).toArray(Named[]::new);
  }

  /** Draws a neighbour in the ring, or the person themselves. */
  private Person near(Person person) {
    int place = persons.indexOf(person) + random.between(-REACH, REACH);
    return persons.get(Math.floorMod(place, PERSONS));
  }

  private Optional<Life> during(Life parents) {
    return timeline.within(parents, DELETED);
  }
}
