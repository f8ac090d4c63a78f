:- encoding(utf8).
:- module(prosa_message_forms,
          [ word_nodes//4,              % +Word, +Link, +Previous, +Attributes
            linked_node/7,              % +Lemma, +Tag, +Stated, +Link, +Written, +Attributes, -Node
            plain_target/2,             % +Target, -Plain
            linked/3,                   % +Node, ?Target, ?Class
            linked_to/2,                % ?Target, +Node
            written_word/2,             % +Node, -Word
            written_in/2,               % ?Number, +Node
            as_written/2,               % +Feature, +Node
            agreeing/2,                 % +Agreement, +Nodes
            with_relation/3,            % +Relation, +Node0, -Node
            is_participle/1,            % +Node
            inflected_word/2,           % +Node, -Word
            word_form/4                 % +Class, +Word, +Agreement, -Form
          ]).

/** <module> A word of a template as the grammar's nodes, and back to a form

A linked word has the attributes link(Link) and written(Word, Gender, Number), and a noun may have
`one_gender`. A field's gender or number may be `written`, which leaves each word its own.
*/

:- use_module('../../context').
:- use_module('../../grammar/agreement').
:- use_module('../../grammar/inflection').
:- use_module('../../morphology/letters').
:- use_module('../../spelling/spelling').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(words).

%!  word_nodes(+Word, +Link, +Previous, +Attributes)// is det.
%   A linked contraction, or a verb with its pronoun, is two nodes. Previous is the item before it.
word_nodes(Word, link(Target, Class), Previous, [gap(Gap), look(Look0)]) -->
    { once(resolved(Look0, Class, Look, Gender)),
      parts(Class, Word, Previous, Parts),
      ( Look = written(_, _, upper, _) -> Case = upper ; Case = lower ) },
    parts_nodes(Parts, Target, Gender, [gap(Gap), look(Look)], Case),
    !.
word_nodes(Word, Link, _, Attributes) -->
    { ( Link \== frozen, preposition(Word) -> Tag = adp ; Tag = x ),
      (   Link = link(Target, _)
      ->  plain_target(Target, Plain), Own = link(Plain, none)
      ;   Own = Link
      ),
      new_node(Word, Tag, [], [link(Own)|Attributes], [], Node) },
    [Node].

% The other forms in *aluno(a)(s)* and *do/da* go, but the tails of *vezes/s* and *arquivo(zip)* stay.
% Gender is `both` if the writer gave both.
resolved(written(Id, Word, Case, tail(Text, Endings)), Class, written(Id, '', Case, Kept),
         Gender) :-
    maplist(ending_of(Class, Word), Endings, Features),
    ( sub_atom(Text, 0, 1, _, '(') -> true ; Features == [gender] ),
    ( memberchk(gender, Features) -> Gender = both ; true ),
    ( sub_atom(Text, 0, 2, _, '.(') -> Kept = tail('.', []) ; Kept = none ).    % Sr.(a)
resolved(Look, _, Look, _).

ending_of(Class, Word, Ending, Feature) :-
    written_features(Class, Word, _, Own),
    member(Gender, [masc, fem]),
    member(Number, [sing, plur]),
    word_form(Class, Word, agr(3, Gender, Number), Form),
    Form \== Word,
    maplist(unaccented, [Form, Ending], [Plain, End]),
    ends_with(Plain, End),
    !,
    ( Number == Own -> \+ ends_with(Word, End), Feature = gender ; Feature = number ).

% A part is fixed(Word, Tag, Marks) or agrees(Class, Word, Marks).
parts(determiner, Word, punctuation(_, -), [agrees(clitic, Word, [])]) :-       % enviaram-*no*
    word_reading(clitic, Word, _),
    !.
parts(determiner, Word, _, [fixed(Preposition, adp, []), agrees(determiner, Own, [fuses(yes)])]) :-
    contraction_of(Preposition, Own, Word),
    !.
parts(determiner, Word, _, [fixed(Verb, verb, Tense), agrees(clitic, Clitic, [clitic(after)])]) :-
    host_and_pronoun(Word, Verb, Tense, Clitic),
    !.
parts(verb, Word, _, [agrees(verb, Verb, []), Pronoun]) :-
    verb_and_clitic(Word, Verb, Clitic),
    !,
    (   Clitic == se
    ->  Pronoun = agrees(clitic, se, [clitic(after)])
    ;   Pronoun = fixed(Clitic, pron, [clitic(after)])
    ).
parts(determiner, Word, word(Preposition, _, _), [agrees(determiner, Word, [fuses(no)])]) :-
    known(contraction(Preposition, Word, _)),                   % antes *de a* loja abrir
    !.
parts(Class, Word, _, [agrees(Class, Word, [])]).

parts_nodes([], _, _, _, _) --> [].
parts_nodes([Part|Parts], Target, Gender, Own, Case) -->
    { part_node(Part, Target, Gender, Own, Node) },
    [Node],
    parts_nodes(Parts, Target, Gender, [gap([space]), look(added(Case))], Case).

part_node(fixed(Word, Tag, Marks), _, _, Own, Node) :-
    append(Marks, Own, Attributes),
    new_node(Word, Tag, [], Attributes, [], Node).
part_node(agrees(Class, Word, Marks), Target, Gender, Own, Node) :-
    word_reading(Class, Word, reading(Lemma, Tag, Stated, Shown, Number)),
    fill(Gender, Shown),
    ( memberchk(gender(_), Stated) -> Fixed = [one_gender] ; Fixed = [] ),
    append([Fixed, Marks, Own], Attributes),
    ( Tag == noun -> Its = noun ; Class == clitic -> Its = determiner ; Its = Class ),
    linked_node(Lemma, Tag, Stated, link(Target, Its), written(Word, Gender, Number), Attributes,
                Node).

%!  linked_node(+Lemma, +Tag, +Stated, +Link, +Written, +Attributes, -Node) is det.
linked_node(Lemma, Tag, Stated, link(Target, Class), Written, Attributes, Node) :-
    plain_target(Target, Plain),
    new_node(Lemma, Tag, Stated, [link(link(Plain, Class)), Written|Attributes], [], Node),
    ( Target = gender_of(_) -> as_written(number, Node) ; true ).

%!  plain_target(+Target, -Plain) is det.
plain_target(Target, Plain) :-
    ( Target = gender_of(Plain) -> true ; Plain = Target ).

%!  linked(+Node, ?Target, ?Class) is semidet.
%   The class of a word that a mark covers, and that never changes, is `none`.
linked(Node, Target, Class) :-
    attribute(Node, link(Link)),
    Link = link(Target, Class).

%!  linked_to(?Target, +Node) is semidet.
linked_to(Target, Node) :-
    linked(Node, Target, _).

%!  written_word(+Node, -Word) is semidet.
%   Node is a word of the template, linked or not.
written_word(Node, Word) :-
    (   attribute(Node, written(Word, _, _))
    ->  Word \== x
    ;   ( tag(Node, x) ; tag(Node, adp) ),
        lemma(Node, Word)
    ).

%!  written_in(?Number, +Node) is semidet.
written_in(Number, Node) :-
    attribute(Node, written(_, _, Number)).

%!  as_written(+Feature, +Node) is det.
%   States that Node keeps its `gender` or its `number`.
as_written(Feature, Node) :-
    (   attribute(Node, written(_, OwnGender, OwnNumber))
    ->  agreement(Node, agr(_, Gender, Number)),
        ( Feature == gender -> fill(Gender, OwnGender) ; fill(Number, OwnNumber) )
    ;   true
    ).

%!  agreeing(+Agreement, +Nodes) is det.
%   Nodes are neighbours. Each verb heads a clause, and each other word modifies a stand-in for the
%   field. Beside a noun of one gender, modifiers follow only the number: *são ótimas opções*.
agreeing(_, []) :- !.
agreeing(Agreement, Nodes) :-
    Agreement = agr(Person, Gender, Number),
    ( Number == written -> maplist(as_written(number), Nodes) ; true ),
    new_node('', propn, [person(Person), gender(Gender), number(Number)], [], [], Head),
    (   Nodes = [Verb|Rest], tag(Verb, verb)
    ->  with_relation(nsubj, Head, Subject),
        with_dependents([Subject], Verb, Tree)
    ;   nominals(Nodes, Words, Rest),
        (   ( Gender == written ; member(Noun, Words), attribute(Noun, one_gender) )
        ->  maplist(as_written(gender), Words)
        ;   true
        ),
        maplist(with_relation(amod), Words, Modifiers),
        with_dependents(Modifiers, Head, Tree)
    ),
    agree(Tree),
    agreeing(Agreement, Rest).

% A participle is not part of the phrase after it: foi *considerada* um exemplo.
nominals([Node|Nodes], [Node|Words], Rest) :-
    (   Nodes = [Next|_], \+ tag(Next, verb), \+ is_participle(Node)
    ->  nominals(Nodes, Words, Rest)
    ;   Words = [], Rest = Nodes
    ).

%!  is_participle(+Node) is semidet.
is_participle(Node) :-
    tag(Node, adj),
    lemma(Node, Lemma),
    participle(Lemma).

%!  with_relation(+Relation, +Node0, -Node) is det.
%   Node shares the features of Node0, which may so have a place in several trees.
with_relation(Relation, Node0, Node) :-
    unattached(Node0, Node),
    relation(Node, Relation).

%!  inflected_word(+Node, -Word) is det.
%   Node has agreed. Word is for the speller, and has Node's attributes among its marks.
inflected_word(Node, word(Form, Lemma, Tag, Marks)) :-
    lemma(Node, Lemma),
    tag(Node, Tag),
    (   attribute(Node, written(Written, _, _)), Written \== x
    ->  inflected(Node, Node, Inflected),
        word(Inflected, word(Full, _, _, Own)),
        shortened(Written, Full, Form),
        (   selectchk(feminine(Whole), Own, Others)
        ->  shortened(Written, Whole, Feminine), Marks = [feminine(Feminine)|Others]
        ;   Marks = Own
        )
    ;   Form = Lemma,
        attributes(Node, Marks)
    ).

% The full stop of *Sra.* is a token of its own.
shortened(Written, Full, Form) :-
    (   known(clipped(Written, _)), known(clipped(Form, Full)) -> true
    ;   atom_concat(Form, '.', Full) -> true
    ;   Form = Full
    ).

%!  word_form(+Class, +Word, +Agreement, -Form) is det.
%   The form that Word would take, if it were linked as a word of that class.
word_form(Class, Word, Agreement, Form) :-
    phrase(word_nodes(Word, link(0, Class), none, [gap([]), look(added(lower))]), Nodes),
    include(linked_to(0), Nodes, Linked),
    agreeing(Agreement, Linked),
    maplist(inflected_word, Nodes, Words),
    spell(words, Words, [word(Cased, _, _, _)|_]),
    lower(Cased, Form).
