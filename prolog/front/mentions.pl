:- encoding(utf8).
:- module(prosa_clause_mentions,
          [ mentions_in/2,              % +Statement, -Sentences
            mentioned/3                 % +Forms, +Statement0, -Statement
          ]).

/** <module> The mentions of entities in a statement: labelling them, and wording them

A document first asks for the mentions, then picks a form for each, and then has the statement said
with those forms. Both times, the mentions are numbered as they stand in the checked statement.
*/

:- use_module('../grammar/agreement').
:- use_module('../memo').
:- use_module('../order/arrangement').
:- use_module('../tree').
:- use_module(clauses).
:- use_module(clauses/entities).
:- use_module(clauses/scope).
:- use_module(referents).

%!  mentions_in(+Statement, -Sentences) is det.
%   The mentions of each sentence, as referents/3 gives them, and `end` around a paragraph. That of
%   an entity ends in [Number, Within, Barred, Profile], where Within has the numbers of the
%   mentions whose full forms hold it.
mentions_in(Statement0, Sentences) :-
    phrase(worded(Statement0, walk(survey, free, []), Statement, 0, _), Entities),
    statement_tree(Statement, Tree),
    agree(Tree),
    arranged(none, Tree, Arranged),
    dependents(Arranged, Dependents),
    partition(later_sentence, Dependents, Later, Own),
    with_dependents(Own, Arranged, First),
    maplist(sentence_mentions(Entities), [First|Later], Found),
    ( Statement = sentence(_) -> Sentences = Found ; append([end|Found], [end], Sentences) ).

later_sentence(Node) :-
    stated_role(Node, next_sentence).

sentence_mentions(Entities, Tree, Mentions) :-
    referents(rules, Tree, Referents),
    maplist(with_entity(Entities), Referents, Mentions).

with_entity(Entities, Mention-Found, Mention-Entity) :-
    (   Found = [Label, Barred], memberchk(entity(Label, Within, Items), Entities)
    ->  memo(entity_profile(Items, Profile)),
        Entity = [Label, Within, Barred, Profile]
    ;   Entity = []
    ).

%!  mentioned(+Forms, +Statement0, -Statement) is det.
%   Forms has Number-Form, with Form as in clauses/entities.pl, or possessive(Gender, Number).
mentioned(Forms, Statement0, Statement) :-
    phrase(worded(Statement0, walk(Forms, free, []), Statement, 0, _), _).

% worded(+Term0, +Walk, -Term, +Number0, -Number)// lists the entities.
worded(Term0, Walk, Term, Number0, Number) -->
    { unnamed(Term0, Plain) },
    (   { entity(Plain) }
    ->  mention(Plain, Walk, Term, Number0, Number)
    ;   { Term0 = [_-_|_] }
    ->  items(Term0, Walk, Items, Number0, Number),
        { owned(Items, Term) }
    ;   { compound(Term0) }
    ->  { Term0 =.. [Name|Arguments0], Walk = walk(Forms, _, Within) },
        each(Arguments0, walk(Forms, free, Within), Arguments, Number0, Number),
        { Term =.. [Name|Arguments] }
    ;   { Term = Term0, Number = Number0 }
    ).

each([], _, [], Number, Number) --> [].
each([Term0|Terms0], Walk, [Term|Terms], Number0, Number) -->
    worded(Term0, Walk, Term, Number0, Number1),
    each(Terms0, Walk, Terms, Number1, Number).

items([], _, [], Number, Number) --> [].
items([Item0-Ranks|Items0], walk(Forms, _, Within), [Item-Ranks|Items], Number0, Number) -->
    (   { Item0 = possessor(Owner0) }
    ->  worded(Owner0, walk(Forms, owner, Within), Owner, Number0, Number1),
        { owner(Owner, Forms, Number0, Item) }
    ;   worded(Item0, walk(Forms, free, Within), Item, Number0, Number1)
    ),
    items(Items0, walk(Forms, free, Within), Items, Number1, Number).

% A pronoun that owns is a possessive, unless *dele* is what tells the owner.
owner(Owner, Forms, Number, Item) :-
    (   Owner = named(entity(_), _), is_list(Forms), memberchk(Number-Form, Forms)
    ->  (   Form = pronoun(_, _) -> Item = pp(de, Owner)
        ;   Form = possessive(_, _) -> Item = possessive(Owner)
        ;   Item = possessor(Owner)
        )
    ;   Item = possessor(Owner)
    ).

% *Sua largura*, with no article.
owned(Items0, Items) :-
    (   selectchk(possessive(Owner)-Ranks, Items0, possessor(Owner)-Ranks, Owned)
    ->  delete(Owned, det(definite)-_, Items)
    ;   Items = Items0
    ).

% One id for all its mentions lets a clause leave out a repeated subject.
mention(Entity, walk(Forms, Place, Within), named(entity(Key), Items), Own, Number) -->
    [entity(Own, Within, Entity)],
    { entity_key(Entity, Key),
      Next is Own + 1,
      (   Forms == survey -> Form = whole
      ;   memberchk(Own-Form, Forms) -> true
      ;   memberchk(short(_)-_, Entity) -> Form = short
      ;   Form = long
      ),
      ( Form == full -> entity_form(full, Entity, Whole) ; whole_form(Entity, Whole) ) },
    worded(Whole, walk(Forms, free, [Own|Within]), Inner, Next, Number),
    {   Form == whole
    ->  Items = [mention(Own, Place)-[]|Inner]
    ;   Form == full
    ->  Items = Inner
    ;   ( Form = possessive(_, _) -> Said = pronoun(masc, sing) ; Said = Form ),
        once(entity_form(Said, Entity, Brief)),
        mentioned([], Brief, Items)
    }.
