// The constraints refuse a repeated id. A constraint or an index that is there under another name stays.
CREATE CONSTRAINT snbkit_place_id IF NOT EXISTS FOR (n:Place) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_city_id IF NOT EXISTS FOR (n:City) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_country_id IF NOT EXISTS FOR (n:Country) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_organisation_id IF NOT EXISTS FOR (n:Organisation) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_tag_class_id IF NOT EXISTS FOR (n:TagClass) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_tag_id IF NOT EXISTS FOR (n:Tag) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_person_id IF NOT EXISTS FOR (n:Person) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_forum_id IF NOT EXISTS FOR (n:Forum) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_message_id IF NOT EXISTS FOR (n:Message) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_post_id IF NOT EXISTS FOR (n:Post) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT snbkit_comment_id IF NOT EXISTS FOR (n:Comment) REQUIRE n.id IS UNIQUE;

CREATE INDEX snbkit_country_name IF NOT EXISTS FOR (n:Country) ON (n.name);
CREATE INDEX snbkit_tag_class_name IF NOT EXISTS FOR (n:TagClass) ON (n.name);
CREATE INDEX snbkit_tag_name IF NOT EXISTS FOR (n:Tag) ON (n.name);
CREATE INDEX snbkit_person_first_name IF NOT EXISTS FOR (n:Person) ON (n.firstName);
CREATE INDEX snbkit_message_date IF NOT EXISTS FOR (n:Message) ON (n.creationDate);
CREATE INDEX snbkit_post_date IF NOT EXISTS FOR (n:Post) ON (n.creationDate);

CALL db.awaitIndexes(3600);
