:- encoding(utf8).
:- module(prosa_dependencies,
          [ dependency_tree/2           % +Rows, -Tree
          ]).

/** <module> The front end for dependency trees, which settles where treebanks differ

  | In the tree                       | In the text |
  | `ele` with Case=Acc, as in Bosque | *comprá-lo*; tokenised, *comprá lo* |
  | `lo`, as in Porttinari            | *comprá-lo*; tokenised, *comprar lo* |
  | Abbr=Yes                          | the form in lexicon/syntax/abbreviations.pl: *sr.*, *km* |
  | a name in lower case              | capitals, except on particles: *Maria de Souza* |
*/

:- use_module('../context').
:- use_module('../morphology/letters', [infinitive_form/1]).
:- use_module('../text').
:- use_module('../tree').

:- lexicon('syntax/adjectives').
:- lexicon('syntax/connectives').
:- lexicon('syntax/pronouns').

%!  dependency_tree(+Rows, -Tree) is det.
%   Rows is row(Id, Relation, Lin, Lemma, Tag, Features, Dependents), with names in lower case and
%   Lin 0 where no place is stated. Features may hold attributes too, as in subtype(pass).
dependency_tree(Row, Node) :-
    Row = row(Id, Relation, Lin, Written, Tag, Stated, Rows),
    sort(3, @=<, Rows, InOrder),
    maplist(dependency_tree, InOrder, Dependents),
    attributes_apart(Stated, Plain, Carried),
    ( usual_features(Tag, Row, Plain, Usual) -> Features = Usual ; Features = Plain ),
    (   \+ memberchk(verbatim(yes), Carried), usual_word(Tag, Written, Relation, Plain, Lemma, More)
    ->  append(More, Carried, Own)
    ;   Lemma = Written, Own = Carried
    ),
    ( Tag == propn, settled(Dependents) -> Attributes = [controls(no)|Own] ; Attributes = Own ),
    new_node(Lemma, Tag, Features, Attributes, Dependents, Node),
    ( Lin =:= 0 -> Ranks = [] ; Ranks = [lin-Lin] ),
    ( member(Each, Dependents), lin(Each, _) -> OwnRanks = [lin-0] ; OwnRanks = [] ),
    id(Node, Id),
    relation(Node, Relation),
    place(Node, place(_, _, Ranks, OwnRanks)).

% A name's gender is slow to find, and mostly not needed. A clause asks for that of its subject.
settled(Dependents) :-
    \+ ( member(Node, Dependents), relation(Node, Relation),
         \+ memberchk(Relation, [case, cc, conj, flat, punct]),
         \+ ( Relation == det, feature(Node, gender(_)), feature(Node, number(_)) ) ).

attributes_apart([], [], []).
attributes_apart([Stated|Rest], Features, Attributes) :-
    (   functor(Stated, Name, 1), attribute_name(Name)
    ->  Attributes = [Stated|MoreAttributes], Features = MoreFeatures
    ;   Attributes = MoreAttributes, Features = [Stated|MoreFeatures]
    ),
    attributes_apart(Rest, MoreFeatures, MoreAttributes).

% *Falaram* is both past and pluperfect, so Bosque states all of its features but the tense.
usual_features(Tag, _, Features, [tense(past)|Features]) :-
    ( Tag == verb ; Tag == aux ),
    \+ memberchk(tense(_), Features),
    subset([mood(ind), number(plur), person(3), verbform(fin)], Features).
% Some treebanks give *você* the second person, but its verb is of the third.
usual_features(pron, row(_, _, _, Lemma, _, _, _), Stated, [person(Person)|Features]) :-
    known(personal(Lemma, Person, _, _)),
    delete(Stated, person(_), Features).
% *Grande que o outro* can only mean *maior*: older treebanks leave the degree out.
usual_features(adj, row(_, _, _, _, _, _, Rows), Features, [degree(cmp)|Features]) :-
    member(row(_, Relation, _, _, _, _, Standard), Rows),
    memberchk(Relation, [obl, nmod]),
    member(row(_, Link, _, Word, _, _, Fixed), Standard),
    memberchk(Link, [case, mark]),
    ( Word == que ; memberchk(row(_, fixed, _, que, _, _, _), Fixed) ),
    \+ memberchk(degree(_), Features),
    \+ ( member(row(_, advmod, _, Adverb, _, _, _), Rows), known(comparing(Adverb)) ).

% A foreign or mistyped verb stays as it is, and a name in lower case gains its capital.
usual_word(Tag, Lemma, _, Features, Lemma, [frozen(yes)]) :-
    ( Tag == verb ; Tag == aux ),
    \+ memberchk(verbform(part), Features),
    lower(Lemma, Lower),
    \+ infinitive_form(Lower).
usual_word(propn, Written, Relation, _, Lemma, []) :-
    lower(Written, Written),
    \+ ( Relation == flat, known(name_particle(Written)) ),
    capitalised(Written, Lemma).
