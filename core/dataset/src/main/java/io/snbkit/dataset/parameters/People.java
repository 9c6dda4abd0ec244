package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Vertex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The persons of a graph by their numbers, with their friendships, jobs and memberships. */
final class People {
  /** A job at the organisation with this number, since this year. */
  record Job(int company, int year) {}

  final List<Vertex.Person> profiles;
  final Names firstNames;
  final int[] firstName;
  final IntLists friends;
  final List<List<Job>> jobs;

  /** Each membership's last midnight before it began, since IC5 wants those after a date. */
  final IntLists joinDays;

  People(List<Vertex.Person> profiles) {
    this.profiles = profiles;
    Map<String, Integer> numbers = new HashMap<>();
    List<String> names = profiles.stream().map(Vertex.Person::firstName).distinct().toList();
    names.forEach(name -> numbers.put(name, numbers.size()));
    firstNames = new Names(names);
    firstName = profiles.stream().mapToInt(p -> numbers.getOrDefault(p.firstName(), 0)).toArray();
    friends = new IntLists(size());
    joinDays = new IntLists(size());
    jobs = Stream.<List<Job>>generate(ArrayList::new).limit(size()).toList();
  }

  int size() {
    return profiles.size();
  }

  long id(int person) {
    return profiles.get(person).id();
  }

  Neighbourhood around(int person) {
    BitSet near = new BitSet(size());
    for (int friend : friends.of(person)) {
      near.set(friend);
      for (int next : friends.of(friend)) {
        near.set(next);
      }
    }
    near.clear(person);
    return new Neighbourhood(person, id(person), friends.of(person), near.stream().toArray());
  }
}
