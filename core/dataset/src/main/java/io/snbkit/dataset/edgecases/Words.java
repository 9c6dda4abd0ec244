package io.snbkit.dataset.edgecases;

import io.snbkit.dataset.random.SeededRandom;

/** Makes up ASCII words that can be read aloud. */
final class Words {
  private static final String VOWELS = "aeiou";
  private static final String CONSONANTS = "bcdfghjklmnprstvwz";
  private static final int WORD = 6;

  private Words() {}

  static boolean isVowel(int letter) {
    return VOWELS.indexOf(letter) >= 0;
  }

  static char letter(boolean vowel, SeededRandom random) {
    String letters = vowel ? VOWELS : CONSONANTS;
    return letters.charAt(random.between(0, letters.length() - 1));
  }

  static String word(SeededRandom random) {
    return text(WORD, random);
  }

  /** The text begins with a capital, and does not end with a space. */
  static String text(int length, SeededRandom random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < length; i++) {
      int place = i % (WORD + 1);
      char next = place == WORD && i < length - 1 ? ' ' : letter(place % 2 == 1, random);
      text.append(i == 0 ? Character.toUpperCase(next) : next);
    }
    return text.toString();
  }
}
