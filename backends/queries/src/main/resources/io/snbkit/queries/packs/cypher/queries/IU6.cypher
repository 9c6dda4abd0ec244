// Nothing is written unless everything that the update names is there.
MATCH (author:Person {id: $authorPersonId}), (forum:Forum {id: $forumId}), (country:Country {id: $countryId})
OPTIONAL MATCH (tag:Tag)
WHERE tag.id IN $tagIds
WITH author, forum, country, collect(tag) AS tags
WHERE all(id IN $tagIds WHERE id IN [tag IN tags | tag.id])
// A photo has no content, and any other post has no imageFile, so the reads can take whichever is there.
CREATE (post:Post:Message {
  id: $postId, creationDate: $creationDate, locationIP: $locationIp, browserUsed: $browserUsed, language: $language,
  content: CASE WHEN $content <> '' OR $imageFile = '' THEN $content END,
  imageFile: CASE WHEN $imageFile <> '' THEN $imageFile END, length: $length
})
CREATE (post)-[:HAS_CREATOR]->(author), (forum)-[:CONTAINER_OF]->(post), (post)-[:IS_LOCATED_IN]->(country)
FOREACH (tag IN tags | CREATE (post)-[:HAS_TAG]->(tag))
