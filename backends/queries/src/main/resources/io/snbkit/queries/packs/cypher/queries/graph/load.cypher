// The labels, types and properties are those of LDBC's Cypher implementation, so its queries run on this graph too.
// SnbkitLoaded and snbkitLoaded mark what an update could also have written. A reset removes whatever lacks the mark.

// The fingerprint stays empty until the last statement, so a load that broke off never looks complete.
CREATE (:SnbkitGraph {version: 1, fingerprint: ''});

UNWIND $place AS row
WITH row WHERE row.type = 'continent'
CREATE (:Place:Continent {id: row.id, name: row.name, url: row.url});

UNWIND $place AS row
WITH row WHERE row.type = 'country'
CREATE (:Place:Country {id: row.id, name: row.name, url: row.url});

UNWIND $place AS row
WITH row WHERE row.type = 'city'
CREATE (:Place:City {id: row.id, name: row.name, url: row.url});

UNWIND $organisation AS row
WITH row WHERE row.type = 'university'
CREATE (:Organisation:University {id: row.id, name: row.name, url: row.url});

UNWIND $organisation AS row
WITH row WHERE row.type = 'company'
CREATE (:Organisation:Company {id: row.id, name: row.name, url: row.url});

UNWIND $tagclass AS row
CREATE (:TagClass {id: row.id, name: row.name, url: row.url});

UNWIND $tag AS row
CREATE (:Tag {id: row.id, name: row.name, url: row.url});

UNWIND $person AS row
CREATE (:Person:SnbkitLoaded {
  id: row.id, firstName: row.firstName, lastName: row.lastName, gender: row.gender, birthday: row.birthday,
  creationDate: row.creationDate, locationIP: row.locationIP, browserUsed: row.browserUsed, speaks: [], email: []
});

UNWIND $person_speaks_language AS row
WITH row.personId AS id, collect(row.language) AS languages
MATCH (person:Person {id: id})
SET person.speaks = person.speaks + languages;

UNWIND $person_email_emailaddress AS row
WITH row.personId AS id, collect(row.email) AS emails
MATCH (person:Person {id: id})
SET person.email = person.email + emails;

UNWIND $forum AS row
CREATE (:Forum:SnbkitLoaded {id: row.id, title: row.title, creationDate: row.creationDate});

// A photo has no content, and any other post has no imageFile, so the reads can take whichever is there.
UNWIND $post AS row
CREATE (:Post:Message:SnbkitLoaded {
  id: row.id, creationDate: row.creationDate, locationIP: row.locationIP, browserUsed: row.browserUsed,
  language: row.language, content: CASE WHEN row.content <> '' OR row.imageFile = '' THEN row.content END,
  imageFile: CASE WHEN row.imageFile <> '' THEN row.imageFile END, length: row.length
});

UNWIND $comment AS row
CREATE (:Comment:Message:SnbkitLoaded {
  id: row.id, creationDate: row.creationDate, locationIP: row.locationIP, browserUsed: row.browserUsed,
  content: row.content, length: row.length
});

UNWIND $place_isPartOf_place AS row
MATCH (source:Place {id: row.sourceId}), (target:Place {id: row.targetId})
CREATE (source)-[:IS_PART_OF]->(target);

UNWIND $organisation_isLocatedIn_place AS row
MATCH (source:Organisation {id: row.sourceId}), (target:Place {id: row.targetId})
CREATE (source)-[:IS_LOCATED_IN]->(target);

UNWIND $tagclass_isSubclassOf_tagclass AS row
MATCH (source:TagClass {id: row.sourceId}), (target:TagClass {id: row.targetId})
CREATE (source)-[:IS_SUBCLASS_OF]->(target);

UNWIND $tag_hasType_tagclass AS row
MATCH (source:Tag {id: row.sourceId}), (target:TagClass {id: row.targetId})
CREATE (source)-[:HAS_TYPE]->(target);

UNWIND $person_isLocatedIn_place AS row
MATCH (source:Person {id: row.sourceId}), (target:Place {id: row.targetId})
CREATE (source)-[:IS_LOCATED_IN]->(target);

UNWIND $person_hasInterest_tag AS row
MATCH (source:Person {id: row.sourceId}), (target:Tag {id: row.targetId})
CREATE (source)-[:HAS_INTEREST]->(target);

UNWIND $person_studyAt_organisation AS row
MATCH (source:Person {id: row.sourceId}), (target:Organisation {id: row.targetId})
CREATE (source)-[:STUDY_AT {classYear: row.classYear}]->(target);

UNWIND $person_workAt_organisation AS row
MATCH (source:Person {id: row.sourceId}), (target:Organisation {id: row.targetId})
CREATE (source)-[:WORK_AT {workFrom: row.workFrom}]->(target);

UNWIND $person_knows_person AS row
MATCH (source:Person {id: row.sourceId}), (target:Person {id: row.targetId})
CREATE (source)-[:KNOWS {creationDate: row.creationDate, snbkitLoaded: true}]->(target);

UNWIND $forum_hasModerator_person AS row
MATCH (source:Forum {id: row.sourceId}), (target:Person {id: row.targetId})
CREATE (source)-[:HAS_MODERATOR]->(target);

UNWIND $forum_hasMember_person AS row
MATCH (source:Forum {id: row.sourceId}), (target:Person {id: row.targetId})
CREATE (source)-[:HAS_MEMBER {joinDate: row.joinDate, snbkitLoaded: true}]->(target);

UNWIND $forum_hasTag_tag AS row
MATCH (source:Forum {id: row.sourceId}), (target:Tag {id: row.targetId})
CREATE (source)-[:HAS_TAG]->(target);

UNWIND $forum_containerOf_post AS row
MATCH (source:Forum {id: row.sourceId}), (target:Post {id: row.targetId})
CREATE (source)-[:CONTAINER_OF]->(target);

UNWIND $post_hasCreator_person AS row
MATCH (source:Post {id: row.sourceId}), (target:Person {id: row.targetId})
CREATE (source)-[:HAS_CREATOR]->(target);

UNWIND $post_isLocatedIn_place AS row
MATCH (source:Post {id: row.sourceId}), (target:Place {id: row.targetId})
CREATE (source)-[:IS_LOCATED_IN]->(target);

UNWIND $post_hasTag_tag AS row
MATCH (source:Post {id: row.sourceId}), (target:Tag {id: row.targetId})
CREATE (source)-[:HAS_TAG]->(target);

UNWIND $comment_hasCreator_person AS row
MATCH (source:Comment {id: row.sourceId}), (target:Person {id: row.targetId})
CREATE (source)-[:HAS_CREATOR]->(target);

UNWIND $comment_isLocatedIn_place AS row
MATCH (source:Comment {id: row.sourceId}), (target:Place {id: row.targetId})
CREATE (source)-[:IS_LOCATED_IN]->(target);

UNWIND $comment_hasTag_tag AS row
MATCH (source:Comment {id: row.sourceId}), (target:Tag {id: row.targetId})
CREATE (source)-[:HAS_TAG]->(target);

UNWIND $comment_replyOf_post AS row
MATCH (source:Comment {id: row.sourceId}), (target:Post {id: row.targetId})
CREATE (source)-[:REPLY_OF]->(target);

UNWIND $comment_replyOf_comment AS row
MATCH (source:Comment {id: row.sourceId}), (target:Comment {id: row.targetId})
CREATE (source)-[:REPLY_OF]->(target);

UNWIND $person_likes_post AS row
MATCH (source:Person {id: row.sourceId}), (target:Post {id: row.targetId})
CREATE (source)-[:LIKES {creationDate: row.creationDate, snbkitLoaded: true}]->(target);

UNWIND $person_likes_comment AS row
MATCH (source:Person {id: row.sourceId}), (target:Comment {id: row.targetId})
CREATE (source)-[:LIKES {creationDate: row.creationDate, snbkitLoaded: true}]->(target);

MATCH (graph:SnbkitGraph)
SET graph.fingerprint = $fingerprint;
