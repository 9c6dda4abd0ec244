MATCH (:Person {id: $personId})-[:KNOWS]-(friend)
WITH collect(DISTINCT friend) AS authors
CALL { MATCH (person:Person) RETURN count(person) AS persons }
WITH authors, 20 * size(authors) * size(authors) > persons AS areMany,
  CASE WHEN $ic2IncludesMaxDate THEN $maxDate + 1 ELSE $maxDate END AS bound
CALL {
  // Many authors have written some of the newest messages, so a walk back through the index of dates ends early.
  WITH authors, areMany, bound
  MATCH (message:Message)
  WHERE message.creationDate < CASE WHEN areMany THEN bound END
  WITH authors, message
  ORDER BY message.creationDate DESC, message.id
  MATCH (message)-[:HAS_CREATOR]->(author)
  WHERE author IN authors
  RETURN author, message
  ORDER BY message.creationDate DESC, message.id
  LIMIT $limit
  UNION ALL
  // For a few authors, it is quicker to read all of their messages.
  WITH authors, areMany, bound
  UNWIND CASE WHEN areMany THEN [] ELSE authors END AS author
  MATCH (author)<-[:HAS_CREATOR]-(message)
  WHERE message.creationDate < bound
  RETURN author, message
  ORDER BY message.creationDate DESC, message.id
  LIMIT $limit
}
RETURN author.id, author.firstName, author.lastName, message.id AS id,
  coalesce(message.content, message.imageFile) AS text, message.creationDate AS date
ORDER BY date DESC, id
