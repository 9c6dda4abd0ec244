// Nothing is written unless everything that the update names is there.
MATCH (moderator:Person {id: $moderatorId})
OPTIONAL MATCH (tag:Tag)
WHERE tag.id IN $tagIds
WITH moderator, collect(tag) AS tags
WHERE all(id IN $tagIds WHERE id IN [tag IN tags | tag.id])
CREATE (forum:Forum {id: $forumId, title: $forumTitle, creationDate: $creationDate})-[:HAS_MODERATOR]->(moderator)
FOREACH (tag IN tags | CREATE (forum)-[:HAS_TAG]->(tag))
