:- encoding(utf8).
:- module(prosa_noun_phrases,
          [ noun_phrase/4,              % +Phrase, +Use, +Scope, -Tree
            joined_phrases/5,           % +Link, +Members, +Use, +Scope, -Tree
            determiner_item/1,          % +Item
            prepositional_tree/3        % +Item, +Scope, -Tree
          ]).

/** <module> Noun phrases: their head, their preposition, and lists of them */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../memo').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(asides).
:- use_module(building).
:- use_module(determiners).
:- use_module(entities).
:- use_module(heads).
:- use_module(markup).
:- use_module(modifiers).
:- use_module(pronouns).
:- use_module(relatives).
:- use_module(scope).
:- use_module(series).
:- use_module(stated_features).
:- use_module(subordination).
:- use_module(value_phrases).

:- lexicon('syntax/connectives').

%!  noun_phrase(+Phrase, +Use, +Scope, -Tree) is det.
%   Use is `subject`, `object`, `predicate`, after(Preposition), or governed(Preposition) where the
%   preposition has been said already.
noun_phrase(named(_, Phrase), Use, Scope, Tree) :-
    noun_phrase(Phrase, Use, Scope, Tree).
noun_phrase(and(Members), Use, Scope, Tree) :-
    joined_phrases(e, Members, Use, Scope, Tree).
noun_phrase(or(Members), Use, Scope, Tree) :-
    joined_phrases(ou, Members, Use, Scope, Tree).
noun_phrase(series(Members, Conjunction), Use, Scope, Tree) :-
    series_phrase(Members, Conjunction, [], Use, Scope, Tree).
noun_phrase(series(Members, Conjunction, Options), Use, Scope, Tree) :-
    series_phrase(Members, Conjunction, Options, Use, Scope, Tree).
noun_phrase(gap(Antecedent), Use, Scope, Tree) :-
    relative_pronoun(Antecedent, Use, Scope, Tree).
noun_phrase(self, _, _, _) :-
    refuse("self stands only inside relative(..)", []).
noun_phrase([], _, _, _) :-
    headless.
noun_phrase([Item|Items], Use, Scope, Tree) :-
    (   common_words([Item|Items])
    ->  wordless_scope(Scope, Plain),
        memo(listed_phrase(Use, Plain, [Item|Items], Tree))
    ;   listed_phrase(Use, Scope, [Item|Items], Tree)
    ).

% Such phrases recur, unlike names and amounts, and have no clause in them.
common_words([]).
common_words([Item-_|Items]) :-
    common_word(Item),
    common_words(Items).

common_word(adj(_)).
common_word(det(_)).
common_word(gender(_)).
common_word(noun(_)).
common_word(number(_)).
common_word(pronoun(_)).

listed_phrase(Use, Scope, Items, Tree) :-
    (   marking(Items, Marking)
    ->  selectchk(Marking-_, Items, Rest),
        marked_phrase(Marking, Rest, Use, Scope, Tree)
    ;   chosen_head(Items, Kind, Head, Others)
    ->  headed_phrase(Kind, Head, Others, Use, Scope, Tree)
    ;   headless
    ).

marking([Item-_|Items], Marking) :-
    ( marks_phrase(Item) -> Marking = Item ; marking(Items, Marking) ).

marks_phrase(Item) :-
    entity_item(Item).
marks_phrase(Item) :-
    markup_item(Item).
marks_phrase(mention(_, _)).
marks_phrase(possessor(Owner)) :-
    unnamed(Owner, Items),
    is_list(Items),
    member(Item-_, Items),
    markup_item(Item),
    !,
    possessive(Owner, _).
marks_phrase(quoted).
marks_phrase(quoted(_)).
marks_phrase(contracted).
marks_phrase(count(Number, Options)) :-
    memberchk(nenhum-_, Options),
    shown_as_zero(Number, Options).

marked_phrase(Item, Items, Use, Scope, Tree) :-                 % outside any document
    entity_item(Item),
    !,
    whole_form([Item-[]|Items], Whole),
    noun_phrase(Whole, Use, Scope, Tree).
marked_phrase(mention(Label, Place), Items, Use, Scope, Tree) :-
    noun_phrase(Items, Use, Scope, Plain),
    with_attribute(mention(Label, Place), Plain, Tree).
marked_phrase(Item, Items, Use, Scope, Tree) :-
    markup_item(Item),
    !,
    noun_phrase(Items, Use, Scope, Plain),
    with_phrase_markup([Item-[]], Plain, Tree).
marked_phrase(possessor(Owner), Items, Use, Scope, Tree) :-
    unnamed(Owner, Marked),
    lone_pronoun(Owner, Pronoun),
    possessive(Owner, Lemma),
    noun_phrase([possessor([pronoun(Pronoun)-[]])-[]|Items], Use, Scope, Plain),
    with_possessive_markup(Marked, Lemma, Plain, Tree).
marked_phrase(quoted, Items, Use, Scope, Tree) :-
    marked_phrase(quoted(noun), Items, Use, Scope, Tree).
marked_phrase(quoted(Extent), Items, Use, Scope, Tree) :-
    noun_phrase(Items, Use, Scope, Plain),
    (   Extent == whole, Use \= after(_), has_dependent(Plain, case)
    ->  in_quotes(focus, closing, Plain, Tree)                  % "na calada da noite"
    ;   quoted_phrase(Extent, Plain, Tree)
    ).
marked_phrase(contracted, Items, Use, Scope, Tree) :-
    noun_phrase(Items, Use, Scope, Plain),
    dependents(Plain, Dependents0),
    maplist(contracting, [Plain|Dependents0], [Head|Dependents]),
    with_dependents(Dependents, Head, Tree).
marked_phrase(count(_, _), Items0, Use, Scope, Tree) :-
    none_of(Items0, Items),
    noun_phrase(Items, Use, Scope, Tree).

contracting(Node0, Node) :-
    ( tag(Node0, adp) -> Node = Node0 ; with_attribute(fuses(yes), Node0, Node) ).

headless :-
    refuse("a noun phrase needs a word, such as noun(..), name(..) or pronoun(..)", []).

%!  joined_phrases(+Link, +Members, +Use, +Scope, -Tree) is det.
%   Link is as in coordinated/3.
joined_phrases(_, [Only], Use, Scope, Tree) :-
    !,
    noun_phrase(Only, Use, Scope, Tree).
joined_phrases(Conjunction, [First|Members], Use, Scope, Tree) :-
    later_use(Use, LaterUse),
    member_phrase(Use, Scope, First, FirstTree),
    maplist(member_phrase(LaterUse, Scope), Members, Trees),
    coordinated(Conjunction, [FirstTree|Trees], Tree).

% In a list, a pronoun cannot be a clitic, so it takes *a*: *viu Pedro e a mim*.
member_phrase(Use, Scope, Member, Tree) :-
    (   Use == object,
        lone_pronoun(Member, Pronoun),
        \+ known(personal_cases(Pronoun, none, _, _, _))
    ->  noun_phrase(Member, after(a), Scope, Tree)
    ;   noun_phrase(Member, Use, Scope, Tree)
    ).

% *perto do rio e da casa*, but *entre mim e ela*
later_use(Use, Later) :-
    (   Use = after(Preposition)
    ->  words(Preposition, Words),
        last(Words, Last),
        ( known(said_once(Last)) -> Later = governed(Last) ; Later = after(Last) )
    ;   Later = Use
    ).

headed_phrase(range, range(From, To)-_, Items, Use, Scope, Tree) :-
    !,
    range_tree(From, To, Items, Use, Scope, Tree).
headed_phrase(list, List-_, Items, Use, Scope, Tree) :-
    !,
    modified_list(List, Items, Use, Scope, Tree).
headed_phrase(word, Head-Ranks, Items, after(Preposition), Scope, Tree) :-
    adverbial(Head, Adverb),
    !,
    (   (   Preposition == em                                   % mora *aqui*, chegou *ontem*
        ;   Preposition == a, Head = adv(Word), known(points_to_place(Word))
        )
    ->  headed_phrase(word, Head-Ranks, Items, object, Scope, Tree)
    ;   Adverb = ago(0, Unit, _), memberchk(Unit, [weeks, months, years]),
        known(time_unit(Unit, Noun))                            % o balanço *deste ano*
    ->  noun_phrase([det(este)-[], noun(Noun)-Ranks|Items], after(Preposition), Scope, Tree)
    ;   headed_phrase(word, Adverb-Ranks, Items, governed(Preposition), Scope, Governed),
        with_preposition(Preposition, Governed, Tree)
    ).
headed_phrase(Kind, Head, Items, after(Preposition), Scope, Tree) :-
    !,
    headed_phrase(Kind, Head, Items, governed(Preposition), Scope, Governed),
    with_preposition(Preposition, Governed, Tree).
headed_phrase(pronoun, Head, Items, object, Scope, Tree) :-      % viu *a mim mesmo*
    Head = pronoun(Word)-_,
    known(personal_cases(Word, _, _, Stressed, _)),
    Stressed \== Word,
    !,
    headed_phrase(pronoun, Head, Items, after(a), Scope, Tree).
headed_phrase(amount, Head, Items, Use, Scope, Tree) :-          % 2 kg *de arroz*
    memberchk(noun(_)-_, Items),
    !,
    partition(determiner_item, Items, Determiners, Measured),
    headed_phrase(amount, Head, [pp(de, Measured)-[]|Determiners], Use, Scope, Tree).
headed_phrase(adjective, Head, Items, Use, Scope, Tree) :-       % bonita *e* feliz
    partition(adjective_item, Items, [Second|Adjectives], Rest),
    \+ memberchk(det(_)-_, Rest),
    !,
    partition(feature_item, Rest, Features, Modifiers),
    sort(2, @=<, [Head, Second|Adjectives], InOrder),
    append(Earlier, [Last], InOrder),
    findall([Adjective|Features], member(Adjective, Earlier), Members0),
    append([[Last], Features, Modifiers], LastMember),
    append(Members0, [LastMember], Members),
    maplist(member_phrase(Use, Scope), Members, Trees),
    coordinated(e, Trees, Tree).
headed_phrase(determiner, Head-Ranks, Items, Use, Scope, Tree) :-
    !,
    once(determiner_lemma(Head, Lemma)),
    headed_phrase(pronoun, pronoun(Lemma)-Ranks, Items, Use, Scope, Tree).
headed_phrase(modifier, Head, Items, _, Scope, Tree) :-
    !,
    lone_modifiers([Head|Items], Scope, Tree).
headed_phrase(Kind, Head-Ranks, Stated, Use, Scope, Tree) :-
    once(head_tree(Head, Stated, Scope, Node, Reading, Article)),
    place(Node, place(_, _, _, Ranks)),
    (   Kind == adjective, Use == predicate, scope_subject(Scope, said)
    ->  convlist(without_features, Stated, Items)
    ;   Items = Stated,
        state_features(Reading, [Head-Ranks|Items], Node),
        ( attribute(Node, frozen(yes)) -> state_value(Reading, Node) ; true )
    ),
    ( Kind == pronoun, Use == object -> stressed(Node, Word) ; Word = Node ),
    with_modifiers(Items, head(Head, Reading, Article), Use, Scope, Word, Tree).

% Head says where or when with no need of *em*. Governed is its form after another preposition.
adverbial(Head, Governed) :-
    (   Head = adv(Word)
    ->  known(locates(Word)), Governed = Head
    ;   functor(Head, Name, _), memberchk(Name, [ago, relative_date]),
        in_full(Head, ago(Number, Unit, Options)),
        Governed = ago(Number, Unit, [governed-[]|Options])
    ).

% After a copula, the subject overrides what an adjective states: *ela é a melhor*.
without_features(Item-Ranks, Plain-Ranks) :-
    \+ feature_item(Item-Ranks),
    (   Item = det(Word), \+ memberchk(Word, [definite, indefinite])
    ->  determiner_reading(Word, Lemma, _, _, _),
        Plain = det(Lemma)
    ;   Plain = Item
    ).

%!  determiner_item(+Item) is semidet.
determiner_item(det(_)-_).

adjective_item(adj(_)-_).
adjective_item(adj(_, _)-_).

determiner_lemma(det(definite), o).
determiner_lemma(det(indefinite), um).
determiner_lemma(det(Word), Word).
determiner_lemma(possessor(Owner), Word) :-
    possessive(Owner, Word).

%!  prepositional_tree(+Item, +Scope, -Tree) is semidet.
%   Item is pp/1, pp/2 or possessor/1.
prepositional_tree(pp(Text), _, Tree) :-
    verbatim_leaf(Text, adp, Tree).
prepositional_tree(pp(Preposition, Complement), Scope, Tree) :-
    (   Complement = clause(Sentence)
    ->  governed_clause(Preposition, Sentence, Scope, Tree)
    ;   noun_phrase(Complement, after(Preposition), Scope, Tree)
    ).
prepositional_tree(possessor(Owner), Scope, Tree) :-
    noun_phrase(Owner, after(de), Scope, Tree).
