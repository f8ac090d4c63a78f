:- encoding(utf8).
:- module(prosa_nominals_agreement,
          [ agree_word/2,               % +Node, +Controller
            phrase_agreement/3,         % +Node, +Controller, -Agreement
            joint_agreement/2,          % +Members, -Agreement
            default_agreement/1,        % -Agreement
            nominal/1,                  % +Node
            person/1,                   % +Node
            sexless/1,                  % +Node
            whole/2,                    % +Node, -Agreement
            counted_in_millions/1       % +Node
          ]).

/** <module> The gender and number of nouns, names, pronouns, numerals and adjectives

A word's *reading* is what the lexicon says of its gender or number: only(Value, Source),
likely(Value, Source) or `either`. The number may also be form(plur).
*/

:- use_module('../context').
:- use_module('../morphology').
:- use_module('../morphology/names').
:- use_module('../morphology/text_values', [text_reading/4]).
:- use_module('../text').
:- use_module('../tree').
:- use_module('../values/quantities').
:- use_module(control).
:- use_module(senses).

:- lexicon('syntax/connectives').
:- lexicon('syntax/contractions').
:- lexicon('syntax/control').
:- lexicon('syntax/determiners').
:- lexicon('syntax/numerals').
:- lexicon('syntax/pronouns').

%!  nominal(+Node) is semidet.
nominal(Node) :-
    tag(Node, Tag),
    memberchk(Tag, [noun, propn, pron]).

%!  person(+Node) is semidet.
%   Node is a name, a pronoun, or a noun for a person.
person(Node) :-
    lemma(Node, Lemma),
    (   \+ tag(Node, noun)
    ->  \+ known(neuter_pronoun(Lemma))
    ;   ( known(epicene(Lemma)) ; known(person_noun(Lemma)) ; noun_reading(Lemma, _, either, _) )
    ->  true
    ).

%!  sexless(+Node) is semidet.
%   Node's gender says nothing of the sex of whoever it is: *a vítima*, *a causa*.
sexless(Node) :-
    tag(Node, noun),
    lemma(Node, Lemma),
    ( known(epicene(Lemma)) ; known(abstract_noun(Lemma)) ),
    !.

%!  whole(+Node, -Agreement) is semidet.
%   The agreement of the phrase with *de* that Node is a part of: 60% *das mulheres*. In a phrase in
%   final form, only the contracted article shows it.
whole(Node, Agreement) :-
    dependent(Node, nmod, Whole),
    (   tag(Whole, adp)
    ->  lemma(Whole, Text),
        first_word(Text, Fused),
        known(contraction(de, Article, Fused)),
        member(Determiner, [o, este, esse, aquele, ele]),
        known(determiner(Determiner, Forms)),
        nth1(Cell, Forms, Article),
        nth1(Cell, [masc-sing, fem-sing, masc-plur, fem-plur], Gender-Number),
        Agreement = agr(3, Gender, Number)
    ;   dependent(Whole, case, Preposition),
        lemma(Preposition, Lemma),
        ( Lemma == de ; known(said_once(Lemma)) ),
        phrase_agreement(Whole, none, agr(_, Gender, Number)),
        Agreement = agr(3, Gender, Number)
    ),
    !.

%!  agree_word(+Node, +Controller) is det.
%   Fills in the gender and number of Node, if it is a word that has them.
agree_word(Node, Controller) :-
    tag(Node, Tag),
    (   \+ has_gender(Tag, Node)
    ->  true
    ;   Controller = noun(agr(_, Gender, Number)),
        ( Tag == det ; Tag == adj ),
        \+ has_dependent(Node, det)
    ->  agreement(Node, agr(_, OwnGender, OwnNumber)),
        fill(OwnGender, Gender),
        fill(OwnNumber, Number)
    ;   settle(Node, Controller)
    ).

has_gender(det, _).
has_gender(adj, _).
has_gender(pron, Node) :- \+ label(Node).
has_gender(noun, Node) :- \+ label(Node).
has_gender(propn, Node) :- \+ label(Node), \+ attribute(Node, controls(no)).
has_gender(num, Node) :- \+ label(Node).
has_gender(x, Node) :- attribute(Node, verbatim(yes)), \+ label(Node).

% A lone word that never changes beside another: o cantor *Rui*, *12* casas, Rui *Lima*.
label(Node) :-
    dependents(Node, []),
    relation(Node, Relation),
    memberchk(Relation, [appos, compound, flat, nmod, nummod]),
    ( tag(Node, propn) ; attribute(Node, verbatim(yes)) ; attribute(Node, frozen(yes)) ),
    !.

%!  phrase_agreement(+Node, +Controller, -Agreement) is det.
%   What agrees with the whole phrase takes Agreement.
phrase_agreement(Node, Controller, Agreement) :-
    (   has_dependent(Node, conj)
    ->  ( Controller = subject(_) -> Each = Controller ; Each = none ),
        conjuncts([Node], Each, Members, []),
        (   one_person(Node, Members)
        ->  Members = [Agreement|_]
        ;   joint_agreement(Members, Agreement)
        )
    ;   settle(Node, Controller),
        agreement(Node, agr(Own, Gender, Number)),
        ( var(Own) -> Person = 3 ; Person = Own ),
        Agreement = agr(Person, Gender, Number)
    ).

% One determiner before several nouns that have both genders: *a cantora e compositora* morreu.
one_person(Node, Members) :-
    has_dependent(Node, det), occupation(Node),
    maplist(=(agr(3, _, sing)), Members),
    forall(dependent(Node, conj, Other),
           ( occupation(Other), \+ has_dependent(Other, det),
             \+ ( dependent(Other, cc, Link), lemma(Link, Word), known(excludes(Word)) ) )),
    \+ ( dependent(Node, _, Name), tag(Name, propn), \+ has_dependent(Name, case),
         dependent(Node, conj, Other), dependent(Other, _, Second), tag(Second, propn),
         \+ has_dependent(Second, case) ).

occupation(Node) :-
    tag(Node, noun),
    lemma(Node, Lemma),
    noun_reading(Lemma, _, either, _).

%!  joint_agreement(+Members, -Agreement) is det.
%   Joined phrases are plural, feminine only if all are, and first person if any is. *Tu e ele*
%   are *vocês* in Brazil, so third person.
joint_agreement(Members, agr(Person, Gender, plur)) :-
    ( memberchk(agr(1, _, _), Members) -> Person = 1 ; Person = 3 ),
    ( member(Gender, [masc, both]), memberchk(agr(_, Gender, _), Members) -> true ; Gender = fem ).

conjuncts([], _) --> [].
conjuncts([Node|Nodes], Controller) -->
    { settle(Node, Controller),
      agreement(Node, agr(Own, Gender, Number)),
      ( ( Own == 1 ; lemma(Node, Lemma), known(means_we(Lemma)) ) -> Person = 1 ; Person = 3 ),
      dependents(Node, Dependents),
      include(conjunct, Dependents, Inner),
      maplist(with_elided_noun(Node), Inner) },
    [agr(Person, Gender, Number)],
    conjuncts(Inner, Controller),
    conjuncts(Nodes, Controller).

with_elided_noun(First, Node) :-                                % a casa de Ana e *a* de Rui
    ( elided_noun(Node, First, _) -> agreement(First, Same), settle(Node, role(Same)) ; true ).

conjunct(Node) :-
    relation(Node, conj).

settle(Node, Controller) :-
    agreement(Node, agr(Person, Gender, Number)),
    sources(Node, GenderSource, NumberSource),
    tag(Node, Tag),
    lemma(Node, Lemma),
    ( Tag == pron -> pronoun_person(Lemma, Controller, Person) ; true ),
    (   nonvar(Gender), nonvar(Number)
    ->  true
    ;   ( reading(Tag, Lemma, Node, OwnGender, OwnNumber) -> true ; either(OwnGender, OwnNumber) ),
        (   followed(Controller, Node, OwnGender, OwnNumber)
        ->  Follows = Controller
        ;   Follows = none
        ),
        ( var(Gender) -> once(gender(Node, OwnGender, Follows, Gender, GenderSource)) ; true ),
        ( var(Number) -> once(number(Node, OwnNumber, Follows, Number, NumberSource)) ; true )
    ),
    fill(GenderSource, stated),
    fill(NumberSource, stated).

either(either, either).

pronoun_person(Lemma, Controller, Person) :-
    (   nonvar(Person)
    ->  true
    ;   Controller = noun(agr(Known, _, _)), nonvar(Known)
    ->  Person = Known
    ;   ignore(known(personal(Lemma, Person, _, _)))
    ).

% Only a word of both genders follows what it is said of: *elas são professoras*, but *elas são a
% prioridade*. Nor does one after a preposition: *elas são do professor*.
followed(noun(_), _, _, _).
followed(predicate(_), _, _, _).
followed(role(_), _, either, either).
followed(subject(_), Node, either, Number) :-
    ( Number == either ; tag(Node, num) ),
    \+ has_dependent(Node, case).

% gender(+Node, +Reading, +Controller, -Gender, -Source): the first clause that applies decides.
gender(_, only(Gender, Source), _, Gender, Source).
gender(Node, _, _, Gender, modifier) :-
    modifier(Node, Modifier),
    feature(Modifier, gender(Gender)).
gender(_, _, noun(agr(_, Gender, _)), Gender, noun) :-
    nonvar(Gender).
gender(_, _, predicate(agr(_, Gender, _)), Gender, predicate) :-
    nonvar(Gender).
gender(Node, either, _, Gender, Source) :-                      % a cliente *Ana*
    tag(Node, noun),
    named_gender(Node, Gender, Source).
gender(Node, _, _, Gender, form) :-
    modifier(Node, Modifier),
    attribute(Modifier, likely_gender(Gender)).
gender(Node, likely(_, lexicon), _, Gender, modifier) :-
    sense_gender(Node, Gender).
gender(_, likely(Gender, Source), _, Gender, Source).
gender(Node, _, _, Gender, noun) :-                             % *nenhuma* das alunas
    picks_out(Node),
    whole(Node, agr(_, Gender, Number)),
    ( Number == plur ; tag(Node, num) ).
gender(Node, _, _, Gender, noun) :-                             % de *duas* a três horas
    tag(Node, num),
    ( dependent(Node, nmod, End) ; dependent(Node, conj, End) ),
    \+ tag(End, adp),
    phrase_agreement(End, none, agr(_, Gender, _)).
gender(_, _, Controller, Gender, subject) :-
    described(Controller, agr(_, Gender, _)),
    nonvar(Gender).
gender(Node, _, _, Gender, default) :-
    default_agreement(agr(_, Default, _)),
    ( Default == both, \+ may_be_person(Node) -> Gender = masc ; Gender = Default ).

% Two endings are for people: *você está inscrito(a)*, but *isso é caro* and *é proibido fumar*.
may_be_person(Node) :-
    tag(Node, Tag),
    (   Tag == pron
    ->  lemma(Node, Lemma), known(personal(Lemma, _, _, _))
    ;   Tag == noun
    ->  true
    ;   Tag == propn, whole_name(Node, Name), text_reading(Name, name, person, _)
    ).

picks_out(Node) :-
    lemma(Node, Lemma),
    (   tag(Node, pron)
    ->  (   known(partitive(Lemma))
        ;   known(determiner_class(Lemma, inner)),              % *muitas* das, but *muito* das
            ( feature(Node, number(plur)) ; known(determiner_number(Lemma, only(plur, _))) )
        )
    ;   (   tag(Node, num) ; feature(Node, numtype(ord))
        ;   has_dependent(Node, advmod), tag(Node, adj)
        )
    ).

named_gender(Node, Gender, Source) :-
    (   dependent(Node, nmod, Noun), tag(Noun, noun), dependents(Noun, []),
        lemma(Noun, Lemma),
        noun_reading(Lemma, _, only(Gender, Source), _)
    ;   dependent(Node, appos, Names), tag(Names, propn), \+ attribute(Names, entity(place)),
        has_dependent(Names, conj),                             % as senadoras *Ana e Eva*
        phrase_agreement(Names, none, agr(_, Gender, _)),
        Source = modifier
    ;   dependent(Node, appos, Name), tag(Name, propn), feature(Name, gender(Gender)),
        Source = name(stated)
    ;   (   dependent(Node, appos, Name)
        ;   dependent(Node, nmod, Name), \+ has_dependent(Name, case)
        ),
        tag(Name, propn), \+ attribute(Name, entity(place)),
        \+ has_dependent(Name, punct), \+ has_dependent(Name, conj),
        reading(propn, _, Name, likely(Gender, From), _),
        Source = name(From)
    ).

% number(+Node, +Reading, +Controller, -Number, -Source): likewise.
number(_, only(Number, Source), _, Number, Source).
number(_, form(Number), _, Number, form).
number(Node, _, _, Number, Source) :-
    modifier(Node, Modifier),
    (   feature(Modifier, number(Number)),
        Source = modifier
    ;   attribute(Modifier, likely_number(Number)),
        Source = form
    ;   lemma(Modifier, Lemma),
        known(determiner_number(Lemma, Reading)),               % *ambos*, *cada*
        Reading =.. [_, Number, Source]
    ).
number(_, _, predicate(agr(_, _, Number)), Number, predicate) :-
    nonvar(Number).
number(Node, _, _, Number, count) :-
    dependent(Node, nummod, Numeral),
    \+ feature(Numeral, numtype(ord)),
    ( has_dependent(Numeral, flat) -> Number = plur ; numeral_number(Numeral, Number) ).
number(_, _, noun(agr(_, _, Number)), Number, noun) :-
    nonvar(Number).
number(_, likely(Number, Source), _, Number, Source).
number(Node, _, _, sing, name(form)) :-
    dependent(Node, appos, Name),
    tag(Name, propn),
    \+ attribute(Name, entity(place)),
    \+ has_dependent(Name, punct).
number(_, _, Controller, Number, subject) :-
    described(Controller, agr(_, _, Number)),
    nonvar(Number).
number(_, _, _, Number, default) :-
    default_agreement(agr(_, _, Number)).

described(subject(Agreement), Agreement).
described(role(Agreement), Agreement).

modifier(Node, Modifier) :-
    dependent(Node, Relation, Modifier),
    ( Relation == det ; Relation == amod ; Relation == nummod ).

%!  default_agreement(-Agreement) is det.
%   Masculine singular, unless the application has set other defaults.
default_agreement(agr(3, Gender, Number)) :-
    (   setting(default(gender, Stated))
    ->  memberchk(Stated-Gender, [masculine-masc, feminine-fem, both-both])
    ;   Gender = masc
    ),
    ( setting(default(number, plural)) -> Number = plur ; Number = sing ).

% reading(+Tag, +Lemma, +Node, -Gender, -Number): fails for a word that says nothing of itself.
reading(noun, Lemma, _, Gender, Number) :-
    noun_reading(Lemma, _, Gender, Number).
reading(propn, _, Node, Gender, Number) :-
    whole_name(Node, Name),
    (   attribute(Node, entity(place))
    ->  place_reading(Name, _, reading(_, _, Gender, Number))
    ;   setting(default(gender, both))                          % no guess at a person's gender
    ->  text_reading(Name, name, _, reading(_, _, Gender, Number))
    ;   name_reading(Name, reading(_, _, Gender, Number))
    ).
reading(pron, Lemma, _, Gender, Number) :-
    (   known(personal(Lemma, _, Gender, Number))
    ;   known(fixed_pronoun(Lemma, Gender, Number))
    ;   known(determiner_number(Lemma, Number)), Gender = either
    ).
reading(num, Lemma, Node, Gender, Number) :-
    (   known(numeral_noun(Lemma, Own))                         % *milhão* is a noun
    ->  Gender = only(Own, lexicon), Number = either
    ;   numeral_number(Node, Counted),
        Number = only(Counted, count),
        (   dependent(Node, flat, Scale), lemma(Scale, Noun), known(numeral_noun(Noun, Own))
        ->  Gender = only(Own, noun)                            % *dois* milhões
        ;   Gender = either
        )
    ).
reading(x, _, _, either, likely(sing, form)).

whole_name(Node, Name) :-
    lemma(Node, First),
    (   has_dependent(Node, flat)
    ->  findall(Lemma, ( dependent(Node, flat, Part), lemma(Part, Lemma) ), Rest),
        atomic_list_concat([First|Rest], ' ', Name)
    ;   Name = First
    ).

numeral_number(Numeral, Number) :-
    lemma(Numeral, Lemma),
    written_number(Lemma, Number).

%!  counted_in_millions(+Node) is semidet.
%   Node's numeral has *milhão* or a larger scale in it, which is a masculine noun.
counted_in_millions(Node) :-
    has_dependent(Node, nummod),
    dependent(Node, nummod, Numeral),
    lemma(Numeral, Lemma),
    words(Lemma, [_|Words]),
    member(Word, Words),
    scale_noun(Word),
    !.
