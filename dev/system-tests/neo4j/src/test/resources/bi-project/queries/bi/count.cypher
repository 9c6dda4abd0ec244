MATCH (:BiPerson) RETURN 'persons', count(*);
MATCH (:BiForum) RETURN 'forums', count(*);
MATCH ()-[:BI_KNOWS]->() RETURN 'knows', count(*);
MATCH ()-[:MODERATES]->() RETURN 'hasModerator', count(*);
MATCH (message:BiMessage) RETURN CASE WHEN message.isComment THEN 'comments' ELSE 'posts' END, count(*);
